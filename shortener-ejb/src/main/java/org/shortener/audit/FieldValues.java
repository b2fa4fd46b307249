package org.shortener.audit;

import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonReader;
import jakarta.json.JsonReaderFactory;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import jakarta.json.stream.JsonGenerator;
import jakarta.json.stream.JsonGeneratorFactory;
import java.io.Serializable;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Text;

/**
 * The fields of something at one moment, as an event stores them. A field that is absent means the same as one that is
 * null, false or an empty list, which keeps events small.
 */
public final class FieldValues implements Serializable {
    private static final JsonProvider JSON = JsonProvider.provider();
    private static final JsonGeneratorFactory WRITERS = JSON.createGeneratorFactory(Map.of());
    private static final JsonReaderFactory READERS = JSON.createReaderFactory(Map.of());

    /** Each value is a String, Long, Boolean or list of strings, or is null. */
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** Adds a field. A constant is kept as users spell it, and any other object as its text. */
    public FieldValues with(String name, @Nullable Object value) {
        fields.put(
                name,
                switch (value) {
                    case null -> null;
                    case Boolean flag -> flag;
                    case Number number -> number.longValue();
                    case Enum<?> constant -> Text.name(constant);
                    case List<?> items -> items.stream().map(String::valueOf).toList();
                    default -> value.toString();
                });
        return this;
    }

    public Map<String, @Nullable Object> fields() {
        return Collections.unmodifiableMap(fields);
    }

    public @Nullable String text(String name) {
        Object value = fields.get(name);
        return value == null ? null : value.toString();
    }

    /** The items of a list, or a single value as one. */
    public List<String> texts(String name) {
        return switch (fields.get(name)) {
            case null -> List.of();
            case List<?> items -> items.stream().map(String::valueOf).toList();
            case Object one -> List.of(one.toString());
        };
    }

    public boolean flag(String name) {
        return Objects.equals(fields.get(name), true);
    }

    public @Nullable Instant time(String name) {
        String text = text(name);
        return text == null ? null : Instant.parse(text);
    }

    public boolean isEmpty() {
        return fields.isEmpty();
    }

    /** This one's values of the fields in which the two differ. */
    public FieldValues differencesFrom(FieldValues other) {
        FieldValues different = new FieldValues();
        fields.forEach((name, value) -> {
            if (!Objects.equals(meaning(name), other.meaning(name))) {
                different.fields.put(name, value);
            }
        });
        other.fields.keySet().forEach(name -> {
            if (!fields.containsKey(name) && other.meaning(name) != null) {
                different.fields.put(name, null);
            }
        });
        return different;
    }

    /** Gives a field another name, if it is there. */
    public void rename(String name, String newName, UnaryOperator<String> newValue) {
        if (fields.containsKey(name)) {
            Object value = fields.remove(name);
            fields.put(newName, value == null ? null : newValue.apply(value.toString()));
        }
    }

    /** Takes over every field of a later change. */
    public FieldValues apply(FieldValues change) {
        fields.putAll(change.fields);
        return this;
    }

    private @Nullable Object meaning(String name) {
        Object value = fields.get(name);
        return Objects.equals(value, false) || Objects.equals(value, List.of()) ? null : value;
    }

    /** Writes the fields into the object that the generator has open. */
    public void writeTo(JsonGenerator json) {
        fields.forEach((name, value) -> {
            switch (value) {
                case null -> json.writeNull(name);
                case Boolean flag -> json.write(name, flag);
                case Long number -> json.write(name, number);
                case List<?> items -> {
                    json.writeStartArray(name);
                    items.forEach(item -> json.write(item.toString()));
                    json.writeEnd();
                }
                default -> json.write(name, value.toString());
            }
        });
    }

    public String toJson() {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = WRITERS.createGenerator(text)) {
            json.writeStartObject();
            writeTo(json);
            json.writeEnd();
        }
        return text.toString();
    }

    public static FieldValues fromJson(@Nullable String text) {
        FieldValues parsed = new FieldValues();
        if (text != null) {
            try (JsonReader reader = READERS.createReader(new StringReader(text))) {
                reader.readObject().forEach((name, value) -> parsed.fields.put(name, plain(value)));
            }
        }
        return parsed;
    }

    private static @Nullable Object plain(JsonValue value) {
        return switch (value) {
            case JsonString string -> string.getString();
            case JsonNumber number -> number.longValue();
            case JsonArray items -> items.getValuesAs(JsonString::getString);
            default -> value.equals(JsonValue.NULL) ? null : value.equals(JsonValue.TRUE);
        };
    }

    @Override
    public String toString() {
        return toJson();
    }
}
