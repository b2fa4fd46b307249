package org.shortener.policy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.shortener.node.OnBothDatabases;
import org.shortener.storage.Database;

class PolicyRepositoryTest extends OnBothDatabases {
    @Test
    void secondReadInATransactionSeesAPause() {
        PolicyRepository repository = get(PolicyRepository.class);
        get(Database.class).run(tx -> {
            assertThat(repository.find(tx).paused()).isFalse();
            tx.update("UPDATE reclaim_policy SET paused = TRUE");
            assertThat(repository.find(tx).paused()).isTrue();
        });
    }

    @Test
    void pauseAfterARestoreIsAuditedOnce() {
        db.execute("UPDATE reclaim_policy SET paused = TRUE, restored = TRUE");
        get(PolicyEditor.class).applySettings();
        get(PolicyEditor.class).applySettings();

        assertThat(db.query("SELECT reason FROM audit_event WHERE type = 'POLICY_CHANGED'"))
                .containsExactly("The database was restored from a backup");
    }
}
