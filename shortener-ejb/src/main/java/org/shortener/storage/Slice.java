package org.shortener.storage;

import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next the cursor for the page after it, or null at the end. A search that reached its bound gives a short or
 *     empty page that still has one.
 * @param <T> the items
 */
public record Slice<T>(List<T> items, @Nullable String next) implements Serializable {
    public <R> Slice<R> map(Function<T, R> mapping) {
        return new Slice<>(items.stream().map(mapping).toList(), next);
    }
}
