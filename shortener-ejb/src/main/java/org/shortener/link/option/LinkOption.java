package org.shortener.link.option;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The key of one of a link's options.
 *
 * @param name in the API, in audit events and in the export
 * @param unset the value that means the same as none
 * @param <T> an instant, an integer, a boolean or a string
 */
public record LinkOption<T>(
        String name, Class<T> type, @Nullable T unset) implements Serializable {
    /** The value whose {@code toString} gave this text. */
    public T parse(String text) {
        return type.cast(
                type == Instant.class
                        ? Instant.parse(text)
                        : type == Integer.class
                                ? Integer.valueOf(text)
                                : type == Boolean.class ? Boolean.valueOf(text) : text);
    }
}
