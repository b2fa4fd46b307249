package org.shortener.web.api.http;

import java.util.List;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.shortener.storage.paging.CursorPage;

/** One page of a list. */
public record PageOf<T>(
        List<T> items,

        @Schema(
                description =
                        "The cursor of the next page. A page of a search may be short or empty and still have one.")
        @Nullable
        String next) {
    public static <S, T> PageOf<T> from(CursorPage<S> page, Function<S, T> toResponse) {
        return new PageOf<>(page.map(toResponse).items(), page.next());
    }
}
