package org.shortener.abuse;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How a {@link Report} is stored. */
@Entity
@Table(name = "report")
class ReportRow {
    @Id
    @Column(name = "id")
    long id;

    @Column(name = "link_id")
    long linkId;

    @Column(name = "typed_link")
    @Nullable
    String typedLink;

    @Column(name = "reason")
    @Nullable
    String reason;

    @Column(name = "closed")
    boolean closed;

    @Column(name = "closed_by")
    @Nullable
    String closedBy;

    @Column(name = "closed_at")
    @Nullable
    Instant closedAt;

    protected ReportRow() {}

    ReportRow(long id, long linkId, String typedLink, String reason) {
        this.id = id;
        this.linkId = linkId;
        this.typedLink = typedLink;
        this.reason = reason;
    }
}
