package org.shortener.jobs.step;

import jakarta.batch.api.chunk.AbstractItemWriter;
import jakarta.batch.runtime.context.StepContext;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;
import org.shortener.run.ChunkResult;
import org.shortener.run.JobRun;
import org.shortener.storage.Tx;

/**
 * A writer that commits each item in a transaction of its own, with the run's counts and under the run's lease.
 *
 * @param <I> the item
 */
public abstract class LeasedWriter<I> extends AbstractItemWriter {
    @Inject
    protected RunContext context;

    @Inject
    StepContext step;

    /** It may be repeated after a deadlock. It may run on another thread, where the Batch contexts are not available. */
    protected abstract ChunkResult write(Tx tx, JobRun run, I item);

    /** Whether the items of a chunk must be committed in their order, and not in parallel. */
    protected boolean mustKeepOrder(List<I> items) {
        return false;
    }

    @Override
    @SuppressWarnings("unchecked") // The job XML pairs it with a source of such items.
    public void writeItems(List<Object> chunk) {
        JobRun run = context.run();
        List<I> items = chunk.stream().map(item -> (I) item).toList();
        List<Function<Tx, ChunkResult>> transactions = items.stream()
                .<Function<Tx, ChunkResult>>map(item -> tx -> write(tx, run, item))
                .toList();
        if (mustKeepOrder(items)) {
            transactions.forEach(transaction -> context.commit(step.getStepName(), List.of(transaction)));
        } else {
            context.commit(step.getStepName(), transactions);
        }
    }
}
