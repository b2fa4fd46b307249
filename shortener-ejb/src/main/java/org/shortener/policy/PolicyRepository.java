package org.shortener.policy;

import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** The table {@code reclaim_policy}, which has one row. */
@Component
class PolicyRepository {
    ReclamationPolicy find(Tx tx) {
        return tx.detached(PolicyRow.class, "SELECT p FROM PolicyRow p WHERE p.id = ?1", PolicyRow.ID)
                .getFirst()
                .policy();
    }

    void update(Tx tx, ReclamationPolicy policy) {
        tx.find(PolicyRow.class, PolicyRow.ID).orElseThrow().set(policy);
        tx.flush();
    }

    /** Clears the flag that a restore leaves, and returns whether it was set. */
    boolean clearRestored(Tx tx) {
        return tx.executeJpql("UPDATE PolicyRow p SET p.restored = FALSE WHERE p.restored = TRUE") > 0;
    }
}
