package org.shortener.storage;

import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Something small that is always in memory, and is read anew when the {@link ChangeFeed} tells of a change. Using it
 * never waits for the database, so the redirect path can, even during an outage.
 *
 * @param <T> the value
 */
public final class ReloadingValue<T> {
    private final Supplier<T> loader;
    private volatile T value;

    public ReloadingValue(Database database, ChangeFeed feed, ChangeFeed.Topic topic, Function<Tx, T> read) {
        loader = () -> database.read(read);
        synchronized (this) {
            feed.listen(topic, key -> reload(), this::reload);
            value = loader.get();
        }
    }

    public T get() {
        return value;
    }

    /** For a caller who misses something that another node may just have added. */
    public synchronized T reload() {
        value = loader.get();
        return value;
    }
}
