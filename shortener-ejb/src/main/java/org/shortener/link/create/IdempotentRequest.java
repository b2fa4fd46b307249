package org.shortener.link.create;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A request that had an idempotency key, and what it created. */
@Entity
@Table(name = "idempotency")
public class IdempotentRequest {
    @Id
    @Column(name = "key_hash")
    String keyHash;

    @Column(name = "fingerprint")
    String fingerprint;

    @Column(name = "used_at")
    Instant usedAt;

    /** A line of JSON for each link that it asked for. */
    @Column(name = "results")
    String results;

    protected IdempotentRequest() {}
}
