package org.shortener.visit.store;

import java.util.Optional;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** The links whose rollups have yet to follow them. A link's lock also guards its note. */
@Component
class RollupMoveRepository {
    /** A move that is under way starts again. */
    void start(Tx tx, long linkId) {
        find(tx, linkId).ifPresentOrElse(move -> move.quarter = 0, () -> tx.persist(new PendingRollupMove(linkId)));
    }

    Optional<PendingRollupMove> find(Tx tx, long linkId) {
        return tx.find(PendingRollupMove.class, linkId);
    }

    Optional<Long> firstLinkId(Tx tx) {
        return tx
                .query(Long.class, "SELECT m.linkId FROM PendingRollupMove m ORDER BY m.linkId")
                .setMaxResults(1)
                .getResultList()
                .stream()
                .findFirst();
    }

    void finish(Tx tx, PendingRollupMove move) {
        tx.remove(move);
    }
}
