package org.shortener.jobs;

import jakarta.inject.Inject;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.shortener.platform.Component;
import org.shortener.storage.Database;

/** The runs that are under way on this node, which it must end when it stops. */
@Component
public class LocalRuns {
    private final Set<Long> ids = ConcurrentHashMap.newKeySet();
    private final Database database;
    private final Leases leases;
    private final RunStore runs;

    @Inject
    LocalRuns(Database database, Leases leases, RunStore runs) {
        this.database = database;
        this.leases = leases;
        this.runs = runs;
    }

    void add(long runId) {
        ids.add(runId);
    }

    void remove(long runId) {
        ids.remove(runId);
    }

    /** Frees their leases, so that another node or the next start need not wait for those to run out. */
    public void abandon() {
        for (long runId : ids) {
            database.run(tx -> {
                leases.release(tx, runId);
                runs.end(tx, runId, RunStatus.FAILED, "The run's node was shut down. It is safe to run again.");
            });
        }
    }
}
