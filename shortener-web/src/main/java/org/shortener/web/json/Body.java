package org.shortener.web.json;

import jakarta.json.JsonValue;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Patch;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/** A JSON object from a client. An unknown field is refused, so that a slip never passes for success. */
public final class Body extends NamedValues {
    private final Map<?, ?> fields;

    private Body(Map<?, ?> fields) {
        this.fields = fields;
    }

    /** For the APIs of other shorteners, whose clients send fields that mean nothing here. */
    public static Body lenient(Object json) {
        return new Body(objectOf(json));
    }

    public Body(Object json, String... known) {
        this(objectOf(json));
        List<String> names = List.of(known);
        for (Object name : fields.keySet()) {
            if (!names.contains(name.toString())) {
                throw new Refusal(
                        ErrorCode.UNKNOWN_FIELD,
                        "The field " + Text.quote(name.toString()) + " is unknown. "
                                + (names.isEmpty()
                                        ? "Send no fields."
                                        : "The fields are: " + String.join(", ", names) + "."));
            }
        }
    }

    @Override
    public @Nullable String text(String name) {
        return get(name, String.class, "a string");
    }

    public String requiredText(String name) {
        return required(name, text(name));
    }

    public @Nullable Boolean flag(String name) {
        return get(name, Boolean.class, "true or false");
    }

    public boolean isSet(String name) {
        return Objects.equals(flag(name), true);
    }

    public @Nullable Integer number(String name) {
        String kind = "a whole number";
        JsonIn.Numeral numeral = get(name, JsonIn.Numeral.class, kind);
        try {
            return numeral == null ? null : Integer.valueOf(numeral.text());
        } catch (NumberFormatException e) {
            throw wrong(name, kind + " up to " + Text.number(Integer.MAX_VALUE));
        }
    }

    public List<?> requiredList(String name) {
        return required(name, get(name, List.class, "an array"));
    }

    public @Nullable List<String> texts(String name) {
        String kind = "an array of strings";
        List<?> items = get(name, List.class, kind);
        if (items != null && !items.stream().allMatch(String.class::isInstance)) {
            throw wrong(name, kind);
        }
        return items == null ? null : items.stream().map(String.class::cast).toList();
    }

    /** Here null empties the field, where elsewhere it means the same as leaving the field out. */
    public Patch<String> textPatch(String name) {
        return new Patch<>(fields.containsKey(name), text(name));
    }

    public Patch<Instant> timePatch(String name) {
        return new Patch<>(fields.containsKey(name), time(name));
    }

    public Patch<Integer> numberPatch(String name) {
        return new Patch<>(fields.containsKey(name), number(name));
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
            throw new Refusal(ErrorCode.MISSING_FIELD, "The field \"" + name + "\" is needed.").about(name);
        }
        return value;
    }

    private static Refusal wrong(String name, String kind) {
        return new Refusal(ErrorCode.INVALID_FIELD, "The field \"" + name + "\" must be " + kind + ".").about(name);
    }

    private static Map<?, ?> objectOf(Object json) {
        if (json instanceof Map<?, ?> object) {
            return object;
        }
        throw new Refusal(ErrorCode.INVALID_JSON, "A JSON object is needed here, in { and }.");
    }
}
