package org.shortener.id;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The latest lease of one machine id. */
@Entity
@Table(name = "machine_lease")
class MachineLeaseRow {
    @Id
    @Column(name = "id")
    int machine;

    @Column(name = "holder")
    String holder;

    /** In milliseconds, by the database's clock. */
    @Column(name = "expires_at")
    long expiresAt;

    /** The highest timestamp that the holder may put into an id. */
    @Column(name = "ceiling")
    long maxTimestamp;

    protected MachineLeaseRow() {}
}
