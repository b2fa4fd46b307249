package org.shortener.storage.paging;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next the cursor for the page after it, or null at the end. A search that reached its bound gives a short or
 *     empty page that still has one.
 * @param <T> the items
 */
public record CursorPage<T>(List<T> items, @Nullable String next) implements Serializable {
    public static <T> CursorPage<T> empty() {
        return new CursorPage<>(List.of(), null);
    }

    public <R> CursorPage<R> map(Function<T, R> mapping) {
        return new CursorPage<>(items.stream().map(mapping).toList(), next);
    }

    /** Every item of a list, read a page at a time. The first page is read at once, so a refusal comes before anything is sent. */
    public static <T> Iterable<T> all(Function<PageRequest, CursorPage<T>> pages) {
        CursorPage<T> first = pages.apply(PageRequest.first(PageRequest.MAX_LIMIT));
        return () -> Stream.iterate(
                        Optional.of(first),
                        Optional::isPresent,
                        page -> page.map(CursorPage::next)
                                .map(cursor -> pages.apply(new PageRequest(cursor, PageRequest.MAX_LIMIT))))
                .flatMap(page -> page.orElseThrow().items().stream())
                .iterator();
    }
}
