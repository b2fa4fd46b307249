package org.shortener.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shortener.node.OnBothDatabases;

class DeferredWorkTest extends OnBothDatabases {
    private final List<String> done = new ArrayList<>();

    private void defer(Tx tx, Tx.Phase phase, Tx.Deferred work) {
        tx.deferred(phase, Tx.Deferred.class, () -> work);
    }

    @Test
    void phasesRunInTheirOrderAndLateWorkIsWrittenToo() {
        get(Database.class).run(tx -> {
            defer(tx, Tx.Phase.COUNTERS, writing -> {
                done.add("counters");
                defer(writing, Tx.Phase.AUDIT_EVENTS, late -> done.add("late events"));
            });
            defer(tx, Tx.Phase.AUDIT_EVENTS, writing -> done.add("events"));
        });
        assertThat(done).containsExactly("events", "counters", "late events");
    }

    @Test
    void workThatNoCommitWouldWriteIsRefused() {
        Database database = get(Database.class);
        assertThatThrownBy(() ->
                        database.read(tx -> tx.deferred(Tx.Phase.COUNTERS, Tx.Deferred.class, () -> writing -> {})))
                .isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> database.run(tx -> {
                    tx.afterCommit(() -> defer(tx, Tx.Phase.COUNTERS, writing -> {}));
                    tx.afterCommit(() -> done.add("the next action"));
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(done).containsExactly("the next action");
    }
}
