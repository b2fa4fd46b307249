package org.shortener.jobs.runner;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.shortener.platform.Component;
import org.shortener.run.JobLeaseRepository;
import org.shortener.run.JobRunRepository;
import org.shortener.run.RunStatus;
import org.shortener.storage.Database;

/** The runs that are under way on this node, which it must end when it stops. */
@Component
public class LocalRuns {
    private final Map<Long, Closeable> inputs = new ConcurrentHashMap<>();
    private final Database database;
    private final JobLeaseRepository leases;
    private final JobRunRepository runs;

    @Inject
    LocalRuns(Database database, JobLeaseRepository leases, JobRunRepository runs) {
        this.database = database;
        this.leases = leases;
        this.runs = runs;
    }

    void add(long runId, Closeable input) {
        inputs.put(runId, input);
    }

    public Closeable input(long runId) {
        return requireNonNull(inputs.get(runId));
    }

    void remove(long runId) {
        Optional.ofNullable(inputs.remove(runId)).ifPresent(LocalRuns::close);
    }

    static void close(Closeable input) {
        try {
            input.close();
        } catch (IOException e) {
            Logger.getLogger(LocalRuns.class.getName()).log(Level.WARNING, "A run's file could not be removed", e);
        }
    }

    /** Frees their leases, so that another node or the next start need not wait for those to run out. */
    public void abandon() {
        for (long runId : inputs.keySet()) {
            database.run(tx -> {
                leases.release(tx, runId);
                runs.end(tx, runId, RunStatus.FAILED, "The run's node was shut down. It is safe to run again.");
            });
        }
    }
}
