package org.shortener.visit.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;

/** Up to {@value VisitCodec#MAX_VISITS} visits to one link. Its id says when it was written. */
@Entity
@Table(name = "visit")
public class VisitRow {
    @Id
    @Column(name = "id")
    long id;

    @Column(name = "link_id")
    long linkId;

    /** In epoch milliseconds. */
    @Column(name = "first_at")
    long firstAt;

    @Column(name = "visits")
    String visits = "";

    protected VisitRow() {}

    public VisitRow(long id, long firstAt, String visits) {
        this.id = id;
        this.firstAt = firstAt;
        this.visits = visits;
    }

    List<SingleVisit> decode() {
        return VisitCodec.read(Instant.ofEpochMilli(firstAt), visits);
    }
}
