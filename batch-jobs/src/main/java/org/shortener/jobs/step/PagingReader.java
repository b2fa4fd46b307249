package org.shortener.jobs.step;

import jakarta.batch.api.chunk.AbstractItemReader;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.storage.Tx;

/**
 * A reader whose items are pages of rows, each read by one short query that starts where the last ended. A page with
 * nothing to do is an item too, so the writer renews the lease and notices a stop at least once a chunk.
 *
 * @param <I> the item
 * @param <P> a position in what is read
 */
public abstract class PagingReader<I, P> extends AbstractItemReader {
    /**
     * An item, and the position after it.
     *
     * @param next null at the end
     * @param <I> the item
     * @param <P> a position in what is read
     */
    public record ReadResult<I, P>(I item, @Nullable P next) {}

    @Inject
    protected RunContext context;

    private @Nullable P position;

    protected abstract P start();

    /** Reads outside any transaction, so the writer must decide anew under its locks. Null ends the step. */
    protected abstract @Nullable ReadResult<I, P> read(Tx tx, P from);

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
        ReadResult<I, P> page =
                context.read(tx -> Optional.ofNullable(read(tx, from))).orElse(null);
        position = page == null ? null : page.next();
        return page == null ? null : page.item();
    }
}
