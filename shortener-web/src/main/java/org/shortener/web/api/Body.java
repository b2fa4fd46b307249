package org.shortener.web.api;

import jakarta.json.JsonValue;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Patch;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/** A JSON object from a client. An unknown field is refused, so that a slip never passes for success. */
final class Body extends NamedValues {
    private final Map<?, ?> fields;

    Body(Object json, String... known) {
        if (!(json instanceof Map<?, ?> object)) {
            throw Refusal.invalid("invalid-json", "A JSON object is needed here, in { and }.");
        }
        fields = object;
        List<String> names = List.of(known);
        for (Object name : fields.keySet()) {
            if (!names.contains(name.toString())) {
                throw Refusal.invalid(
                        "unknown-field",
                        "The field " + Text.quote(name.toString()) + " is unknown. "
                                + (names.isEmpty()
                                        ? "Send no fields."
                                        : "The fields are: " + String.join(", ", names) + "."));
            }
        }
    }

    @Override
    @Nullable
    String text(String name) {
        return get(name, String.class, "a string");
    }

    String requiredText(String name) {
        return required(name, text(name));
    }

    @Nullable
    Boolean flag(String name) {
        return get(name, Boolean.class, "true or false");
    }

    boolean isSet(String name) {
        return Objects.equals(flag(name), true);
    }

    @Nullable
    Integer number(String name) {
        String kind = "a whole number";
        JsonIn.Numeral numeral = get(name, JsonIn.Numeral.class, kind);
        try {
            return numeral == null ? null : Integer.valueOf(numeral.text());
        } catch (NumberFormatException e) {
            throw wrong(name, kind + " up to " + Text.number(Integer.MAX_VALUE));
        }
    }

    List<?> requiredList(String name) {
        return required(name, get(name, List.class, "an array"));
    }

    /** Here null empties the field, where elsewhere it means the same as leaving the field out. */
    Patch<String> textPatch(String name) {
        return new Patch<>(fields.containsKey(name), text(name));
    }

    Patch<Instant> timePatch(String name) {
        return new Patch<>(fields.containsKey(name), time(name));
    }

    private <T> @Nullable T get(String name, Class<T> type, String kind) {
        Object value = fields.get(name);
        if (value == null || value.equals(JsonValue.NULL)) {
            return null;
        }
        if (!type.isInstance(value)) {
            throw wrong(name, kind);
        }
        return type.cast(value);
    }

    private static <T> T required(String name, @Nullable T value) {
        if (value == null) {
            throw Refusal.invalid("missing-field", "The field \"" + name + "\" is needed.");
        }
        return value;
    }

    private static Refusal wrong(String name, String kind) {
        return Refusal.invalid("invalid-field", "The field \"" + name + "\" must be " + kind + ".");
    }
}
