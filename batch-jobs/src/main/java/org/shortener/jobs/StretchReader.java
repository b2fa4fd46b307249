package org.shortener.jobs;

import static java.util.Objects.requireNonNull;

import jakarta.batch.api.chunk.AbstractItemReader;
import jakarta.batch.runtime.context.StepContext;
import jakarta.inject.Inject;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.shortener.storage.Tx;

/**
 * Reads a table in stretches, each by one short query that starts where the last ended. An item is one stretch's work,
 * even if that is nothing, so a chunk commits, renews the lease and notices a stop at least once a stretch.
 *
 * @param <P> a position in the table
 */
public abstract class StretchReader<P> extends AbstractItemReader {
    /**
     * One stretch.
     *
     * @param next where to read on, or null at the end
     * @param <P> a position in the table
     */
    public record Stretch<P>(Work work, @Nullable P next) {}

    @Inject
    protected RunContext context;

    @Inject
    protected StepContext step;

    private @Nullable P position;

    protected abstract P start();

    /** Reads without a transaction. The work that it returns runs in one, and must decide anew under its locks. */
    protected abstract Stretch<P> read(Tx tx, P from);

    @Override
    public void open(@Nullable Serializable checkpoint) {
        position = start();
    }

    @Override
    public @Nullable Object readItem() {
        P from = position;
        if (from == null || context.isHalted()) {
            return null;
        }
        Stretch<P> stretch = context.read(tx -> read(tx, from));
        position = stretch.next();
        return stretch.work();
    }

    /** A property of the step in the job XML. */
    protected String property(String name) {
        return requireNonNull(step.getProperties().getProperty(name), name);
    }
}
