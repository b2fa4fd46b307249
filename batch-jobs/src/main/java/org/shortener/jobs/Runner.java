package org.shortener.jobs;

import jakarta.batch.runtime.BatchRuntime;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.io.Closeable;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.id.IdGenerator;
import org.shortener.platform.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/**
 * Starts runs, commits their chunks and ends them. Being an EJB with its own transactions, it also sets aside the JTA
 * transaction that the Batch runtime holds around each chunk.
 */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class Runner {
    static final String RUN_ID = "runId";
    private static final Logger LOG = Logger.getLogger(Runner.class.getName());

    @Inject
    Database database;

    @Inject
    LeaseRepository leases;

    @Inject
    RunRepository runs;

    @Inject
    AuditLog audit;

    @Inject
    IdGenerator ids;

    @Inject
    LocalRuns local;

    /**
     * Starts a run in the background.
     *
     * @param wanted is asked once the leases are held, so no other node can have started the same run meanwhile
     * @throws Refusal a conflict, if another run holds one of the leases or the run is no longer wanted
     */
    public JobRun start(RunRequest order, ChangeCause startedBy, Predicate<Tx> wanted) {
        return start(order, startedBy, wanted, () -> {});
    }

    /** The same with something for the run to read, which is closed when the run ends or does not start. */
    public JobRun start(RunRequest order, ChangeCause startedBy, Predicate<Tx> wanted, Closeable input) {
        JobRun run;
        try {
            run = database.write(tx -> begin(tx, order, startedBy, wanted));
        } catch (RuntimeException e) {
            LocalRuns.close(input);
            throw e;
        }
        local.add(run.id(), input);
        try {
            Properties parameters = new Properties();
            parameters.setProperty(RUN_ID, String.valueOf(run.id()));
            BatchRuntime.getJobOperator().start(order.script(), parameters);
        } catch (RuntimeException e) {
            fail(run.id(), e);
            throw e;
        }
        return run;
    }

    private JobRun begin(Tx tx, RunRequest order, ChangeCause startedBy, Predicate<Tx> wanted) {
        long id = ids.next();
        if (!leases.acquire(tx, order.leases(), id) || !wanted.test(tx)) {
            throw new Refusal(
                    ErrorCode.JOB_RUNNING, "The job " + order.job() + " is running already. Wait for it, or stop it.");
        }
        runs.add(tx, id, order, startedBy);
        if (!startedBy.equals(ChangeCause.SCHEDULE)) {
            Long undoOf = order.undoOf();
            audit.runStarted(
                    tx,
                    undoOf == null ? EventType.RUN_STARTED : EventType.RUN_UNDONE,
                    startedBy,
                    id,
                    order.job().toString(),
                    new FieldValues()
                            .with("dryRun", order.dryRun())
                            .with("undoOf", undoOf == null ? null : undoOf.toString()));
        }
        return runs.find(tx, id).orElseThrow();
    }

    /** Starts the run for a timer, unless a run holds one of its leases. */
    public void startIfFree(RunRequest order, Predicate<Tx> wanted) {
        try {
            if (database.read(
                    tx -> order.leases().stream().noneMatch(name -> leases.isTaken(tx, name)) && wanted.test(tx))) {
                start(order, ChangeCause.SCHEDULE, wanted);
            }
        } catch (Refusal e) {
            if (!e.isConflict()) {
                throw e;
            }
        }
    }

    public <T> T read(Function<Tx, T> work) {
        return database.read(work);
    }

    /** Commits a chunk's work and its counts together, if the run still holds its lease. Returns whether to go on. */
    public boolean commit(long runId, String step, Function<Tx, Progress> work) {
        return database.write(tx -> {
            Progress progress = work.apply(tx);
            if (!leases.extend(tx, runId)) {
                throw new Refusal(ErrorCode.LEASE_LOST, "The run stalled, and lost its lease.");
            }
            return !runs.record(tx, runId, step, progress).stopRequested();
        });
    }

    public void end(long runId, RunStatus status, @Nullable String why) {
        local.remove(runId);
        database.run(tx -> {
            leases.release(tx, runId);
            runs.end(tx, runId, status, why);
        });
    }

    /** Only a refusal's own sentence goes on record: any other message may quote a statement, with a target in it. */
    public void fail(long runId, Throwable failure) {
        LOG.log(Level.WARNING, failure, () -> "Run " + runId + " failed");
        String why = Refusal.within(failure)
                .map(Refusal::detail)
                .orElse("The run met an error. The server's log has it under the run's id.");
        end(runId, RunStatus.FAILED, why + " What it had done stands, and it is safe to run again.");
    }

    /** Marks as failed the runs whose node died or stalled. */
    public void sweep() {
        for (long runId : database.read(runs::running)) {
            database.run(tx -> {
                if (leases.isLost(tx, runId)) {
                    runs.end(
                            tx,
                            runId,
                            RunStatus.FAILED,
                            "The run's node died or stalled. What it had done stands, and it is safe to run again.");
                }
            });
        }
    }

    public void prune() {
        for (Job job : Job.values()) {
            for (int pruned = 1; pruned > 0; ) {
                pruned = database.write(tx -> runs.prune(tx, job));
            }
        }
    }
}
