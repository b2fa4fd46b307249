package org.shortener.storage.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A bounded cache that the {@link ChangeFeed} invalidates. A load that overlapped a change is used by its caller
 * but not cached, since it may have read the row from before the change. Misses are never cached, so a new row is
 * seen by all nodes at once.
 *
 * @param <V> the cached values
 */
public final class InvalidatingCache<V> {
    private final Cache<String, V> entries;
    private long invalidations;

    /** Keeps values up to a total weight. The topic's keys are this cache's keys. */
    public InvalidatingCache(ChangeFeed feed, ChangeFeed.Topic topic, long maxWeight, ToIntFunction<V> weight) {
        entries = Caffeine.newBuilder()
                .maximumWeight(maxWeight)
                .<String, V>weigher((key, value) -> weight.applyAsInt(value))
                .executor(Runnable::run)
                .build();
        feed.listen(topic, this::forget, this::invalidateAll);
    }

    /** Keeps a number of values, and drops them all when anything in the topic changes. */
    public InvalidatingCache(ChangeFeed feed, ChangeFeed.Topic topic, long maxSize) {
        entries = Caffeine.newBuilder()
                .maximumSize(maxSize)
                .executor(Runnable::run)
                .build();
        feed.listen(topic, key -> invalidateAll(), this::invalidateAll);
    }

    public @Nullable V peek(String key) {
        return entries.getIfPresent(key);
    }

    public Optional<V> get(String key, Supplier<Optional<V>> loader) {
        V value = peek(key);
        return value == null ? load(key, loader) : Optional.of(value);
    }

    /** Loads the value anew, whether or not one is cached. */
    public Optional<V> load(String key, Supplier<Optional<V>> loader) {
        long before = invalidationCount();
        Optional<V> loaded = loader.get();
        loaded.ifPresent(value -> putUnlessInvalidated(key, value, before));
        return loaded;
    }

    public long size() {
        return entries.estimatedSize();
    }

    private synchronized long invalidationCount() {
        return invalidations;
    }

    private synchronized void putUnlessInvalidated(String key, V value, long countBefore) {
        if (invalidations == countBefore) {
            entries.put(key, value);
        }
    }

    public synchronized void forget(String key) {
        invalidations++;
        entries.invalidate(key);
    }

    private synchronized void invalidateAll() {
        invalidations++;
        entries.invalidateAll();
    }
}
