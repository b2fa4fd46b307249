package org.shortener.jobs;

import jakarta.annotation.Resource;
import jakarta.batch.runtime.BatchStatus;
import jakarta.batch.runtime.context.JobContext;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.storage.Tx;

/** A step's view of its run. */
@Dependent
public class RunContext {
    /** Shared by the steps of one execution. */
    private static final class Shared {
        final JobRun run;
        RunStatus ending = RunStatus.COMPLETED;

        @Nullable
        String why;

        @Nullable
        Throwable failure;

        Shared(JobRun run) {
            this.run = run;
        }
    }

    @Inject
    LocalRuns local;

    @Inject
    JobContext job;

    @Inject
    Runner runner;

    @Inject
    RunRepository runs;

    @Resource
    ManagedExecutorService threads;

    /** The run as it was at its start. */
    public JobRun run() {
        return shared().run;
    }

    /** What the run was given to read. */
    public <T> T input(Class<T> type) {
        return type.cast(local.input(run().id()));
    }

    public <T> T read(Function<Tx, T> work) {
        return runner.read(work);
    }

    /**
     * Commits a chunk under the run's lease, and takes note if an operator has asked the run to stop. Its items run side
     * by side, each in its own transaction, so that the node and the database do not take turns at waiting.
     */
    public void commit(String step, List<Work> works) {
        long runId = run().id();
        List<CompletableFuture<Boolean>> others = works.stream()
                .skip(1)
                .map(work -> threads.supplyAsync(() -> runner.commit(runId, step, work::doIn)))
                .toList();
        boolean goOn;
        try {
            goOn = runner.commit(runId, step, works.getFirst()::doIn);
        } finally {
            others.forEach(CompletableFuture::join);
        }
        if (!(goOn && others.stream().allMatch(CompletableFuture::join)) && !isHalted()) {
            halt(RunStatus.STOPPED, null);
        }
    }

    /** Ends the run early: from now on its readers find nothing more. */
    public void halt(RunStatus status, @Nullable String why) {
        shared().ending = status;
        shared().why = why;
    }

    public boolean isHalted() {
        return shared().ending != RunStatus.COMPLETED;
    }

    void noteFailure(Throwable failure) {
        shared().failure = failure;
    }

    void end() {
        Shared shared = shared();
        if (shared.failure != null) {
            runner.fail(shared.run.id(), shared.failure);
        } else if (job.getBatchStatus() == BatchStatus.FAILED) {
            runner.fail(shared.run.id(), new IllegalStateException("The Batch runtime could not run a step"));
        } else {
            runner.end(shared.run.id(), shared.ending, shared.why);
        }
    }

    private Shared shared() {
        if (job.getTransientUserData() instanceof Shared shared) {
            return shared;
        }
        long id = Long.parseLong(job.getProperties().getProperty(Runner.RUN_ID));
        Shared shared = new Shared(runner.read(tx -> runs.find(tx, id)).orElseThrow());
        job.setTransientUserData(shared);
        return shared;
    }
}
