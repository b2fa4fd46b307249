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

    /** A patch for a field that cannot be empty, where null therefore keeps it. */
    public static <T> Patch<T> unlessNull(@Nullable T value) {
        return new Patch<>(value != null, value);
    }

    /** A patch from a form, given only if the field was changed there, so that it undoes nobody else's edit. */
    public static <T> Patch<T> ifChanged(T shown, T typed) {
        return typed.equals(shown) ? keep() : to(typed);
    }

    public @Nullable T applyTo(@Nullable T current) {
        return given ? value : current;
    }

    /** Maps the value, if there is one. */
    public <R> Patch<R> map(Function<T, @Nullable R> function) {
        return new Patch<>(given, value == null ? null : function.apply(value));
    }
}
