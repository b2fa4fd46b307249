package org.shortener.visit.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A note that a link's rollups, from a quarter of an hour on, are still counted in the scopes that it had before. */
@Entity
@Table(name = "refiling")
public class PendingRollupMove {
    @Id
    @Column(name = "id")
    long linkId;

    @Column(name = "quarter")
    long quarter;

    protected PendingRollupMove() {}

    PendingRollupMove(long linkId) {
        this.linkId = linkId;
    }
}
