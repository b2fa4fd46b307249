package org.shortener.storage;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A bounded copy of rows that the {@link ChangeFeed} keeps right. A load that overlapped a change is used by its caller
 * but not kept, since it may have read the row from before the change. What is not found is never kept, so a new row is
 * seen by all nodes at once.
 *
 * @param <V> what is kept under a key
 */
public final class InvalidatingCache<V> {
    private final Cache<String, V> kept;
    private long changes;

    /** Keeps values up to a total weight. The topic's keys are this cache's keys. */
    public InvalidatingCache(ChangeFeed feed, ChangeFeed.Topic topic, long maxWeight, ToIntFunction<V> weight) {
        kept = Caffeine.newBuilder()
                .maximumWeight(maxWeight)
                .<String, V>weigher((key, value) -> weight.applyAsInt(value))
                .executor(Runnable::run)
                .build();
        feed.listen(topic, this::forget, this::dropAll);
    }

    /** Keeps a number of values, and drops them all when anything in the topic changes. */
    public InvalidatingCache(ChangeFeed feed, ChangeFeed.Topic topic, long maxSize) {
        kept = Caffeine.newBuilder()
                .maximumSize(maxSize)
                .executor(Runnable::run)
                .build();
        feed.listen(topic, key -> dropAll(), this::dropAll);
    }

    public @Nullable V peek(String key) {
        return kept.getIfPresent(key);
    }

    public Optional<V> get(String key, Supplier<Optional<V>> loader) {
        V value = peek(key);
        return value == null ? load(key, loader) : Optional.of(value);
    }

    /** Loads the value anew, whether or not one is kept. */
    public Optional<V> load(String key, Supplier<Optional<V>> loader) {
        long before = changesSoFar();
        Optional<V> loaded = loader.get();
        loaded.ifPresent(value -> keep(key, value, before));
        return loaded;
    }

    public long size() {
        return kept.estimatedSize();
    }

    private synchronized long changesSoFar() {
        return changes;
    }

    private synchronized void keep(String key, V value, long changesBefore) {
        if (changes == changesBefore) {
            kept.put(key, value);
        }
    }

    public synchronized void forget(String key) {
        changes++;
        kept.invalidate(key);
    }

    private synchronized void dropAll() {
        changes++;
        kept.invalidateAll();
    }
}
