package org.shortener.jobs.step;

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
import org.shortener.jobs.runner.JobRunnerService;
import org.shortener.jobs.runner.LocalRuns;
import org.shortener.run.ChunkResult;
import org.shortener.run.JobRun;
import org.shortener.run.JobRunRepository;
import org.shortener.run.RunStatus;
import org.shortener.storage.Tx;

/** A step's view of its run. */
@Dependent
public class RunContext {
    /** What the steps of one execution share. */
    private static final class RunState {
        final JobRun run;
        RunStatus ending = RunStatus.COMPLETED;

        @Nullable
        String reason;

        @Nullable
        Throwable failure;

        RunState(JobRun run) {
            this.run = run;
        }
    }

    @Inject
    LocalRuns localRuns;

    @Inject
    JobContext job;

    @Inject
    JobRunnerService runner;

    @Inject
    JobRunRepository runs;

    @Resource
    ManagedExecutorService threads;

    /** The run as it was at its start. */
    public JobRun run() {
        return state().run;
    }

    /** What the run was given to read. */
    public <T> T input(Class<T> type) {
        return type.cast(localRuns.input(run().id()));
    }

    public <T> T read(Function<Tx, T> work) {
        return runner.read(work);
    }

    /**
     * Commits under the run's lease, and halts the run if an operator has asked it to stop. The transactions run in
     * parallel, so that the node and the database do not take turns at waiting.
     */
    void commit(String step, List<Function<Tx, ChunkResult>> transactions) {
        long runId = run().id();
        List<CompletableFuture<Boolean>> others = transactions.stream()
                .skip(1)
                .map(transaction -> threads.supplyAsync(() -> runner.commit(runId, step, transaction)))
                .toList();
        boolean goOn;
        try {
            goOn = runner.commit(runId, step, transactions.getFirst());
        } finally {
            others.forEach(CompletableFuture::join);
        }
        if (!(goOn && others.stream().allMatch(CompletableFuture::join)) && !isHalted()) {
            halt(RunStatus.STOPPED, null);
        }
    }

    /** Renews the lease and notices a request to stop, for a step that has no writer. */
    public void heartbeat(String step) {
        commit(step, List.of(tx -> ChunkResult.NONE));
    }

    /** Ends the run early: from now on its readers find nothing more. */
    public void halt(RunStatus status, @Nullable String reason) {
        state().ending = status;
        state().reason = reason;
    }

    public boolean isHalted() {
        return state().ending != RunStatus.COMPLETED;
    }

    void recordFailure(Throwable failure) {
        state().failure = failure;
    }

    void end() {
        RunState state = state();
        if (state.failure != null) {
            runner.fail(state.run.id(), state.failure);
        } else if (job.getBatchStatus() == BatchStatus.FAILED) {
            runner.fail(state.run.id(), new IllegalStateException("The Batch runtime could not run a step"));
        } else {
            runner.end(state.run.id(), state.ending, state.reason);
        }
    }

    private RunState state() {
        if (job.getTransientUserData() instanceof RunState state) {
            return state;
        }
        long id = Long.parseLong(job.getProperties().getProperty(JobRunnerService.RUN_ID));
        RunState state = new RunState(runner.read(tx -> runs.find(tx, id)).orElseThrow());
        job.setTransientUserData(state);
        return state;
    }
}
