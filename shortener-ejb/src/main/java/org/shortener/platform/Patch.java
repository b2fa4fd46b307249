package org.shortener.platform;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One optional field of a partial update: keep it, or set it, perhaps to null.
 *
 * @param <T> the field's type
 */
public record Patch<T>(boolean given, @Nullable T value) {
    public static <T> Patch<T> keep() {
        return new Patch<>(false, null);
    }

    public static <T> Patch<T> to(@Nullable T value) {
        return new Patch<>(true, value);
    }

    /** For a field that cannot be empty, where null therefore keeps it. */
    public static <T> Patch<T> unlessNull(@Nullable T value) {
        return new Patch<>(value != null, value);
    }

    /** For a form, which sends only what was changed in it, so that it undoes nobody else's edit. */
    public static <T> Patch<T> ifChanged(T shown, T typed) {
        return typed.equals(shown) ? keep() : to(typed);
    }

    public @Nullable T applyTo(@Nullable T current) {
        return given ? value : current;
    }

    /** With the value, if one is given, put through the function. */
    public <R> Patch<R> map(Function<T, @Nullable R> function) {
        return new Patch<>(given, value == null ? null : function.apply(value));
    }
}
