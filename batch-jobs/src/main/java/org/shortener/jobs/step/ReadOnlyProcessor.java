package org.shortener.jobs.step;

import jakarta.batch.api.chunk.ItemProcessor;
import jakarta.inject.Inject;
import org.shortener.storage.Tx;

/**
 * A processor that decides what needs no lock. It never filters an item out, because only the writer renews the lease.
 *
 * @param <I> the reader's item
 * @param <O> the writer's item
 */
public abstract class ReadOnlyProcessor<I, O> implements ItemProcessor {
    @Inject
    protected RunContext context;

    /** Runs outside any transaction, on one item after the other. */
    protected abstract O process(Tx tx, I item);

    @Override
    @SuppressWarnings("unchecked") // The job XML pairs it with a reader of such items.
    public Object processItem(Object item) {
        return context.read(tx -> process(tx, (I) item));
    }
}
