package org.shortener.link.option;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Patch;

/** The options that a request sets or removes. They are validated when {@link LinkOptions#with} applies them. */
public final class OptionChanges {
    private final Map<LinkOption<?>, Optional<?>> changes = new LinkedHashMap<>();

    /** Null removes the option. */
    public <T> OptionChanges set(LinkOption<T> option, @Nullable T value) {
        changes.put(option, Optional.ofNullable(value));
        return this;
    }

    public <T> OptionChanges patch(LinkOption<T> option, Patch<T> patch) {
        return patch.given() ? set(option, patch.value()) : this;
    }

    void applyTo(Map<String, Object> values) {
        changes.forEach((option, value) -> value.filter(given -> !given.equals(option.unset()))
                .ifPresentOrElse(given -> values.put(option.name(), given), () -> values.remove(option.name())));
    }
}
