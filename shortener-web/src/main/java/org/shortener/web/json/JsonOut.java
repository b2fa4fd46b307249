package org.shortener.web.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.spi.JsonProvider;
import jakarta.json.stream.JsonGenerator;
import jakarta.json.stream.JsonGeneratorFactory;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.FieldValues;
import org.shortener.platform.Text;

/** Writes the fields of a JSON object, with null where a value is missing. */
public final class JsonOut {
    private static final JsonGeneratorFactory GENERATORS =
            JsonProvider.provider().createGeneratorFactory(Map.of());

    /** The content of one object. */
    @FunctionalInterface
    public interface Fields {
        void writeTo(JsonOut json);

        default byte[] toBytes() {
            StringWriter text = new StringWriter();
            try (JsonGenerator generator = GENERATORS.createGenerator(text)) {
                new JsonOut(generator).write(this);
            }
            return text.toString().getBytes(UTF_8);
        }
    }

    private final JsonGenerator generator;

    private JsonOut(JsonGenerator generator) {
        this.generator = generator;
    }

    /** Writes anything as a string: an instant in UTC, a constant as users spell it, and an id in decimal. */
    public JsonOut text(String name, @Nullable Object value) {
        switch (value) {
            case null -> generator.writeNull(name);
            case Enum<?> constant -> generator.write(name, Text.name(constant));
            default -> generator.write(name, value.toString());
        }
        return this;
    }

    public JsonOut number(String name, long value) {
        generator.write(name, value);
        return this;
    }

    public JsonOut numberOrNull(String name, @Nullable Number value) {
        return value == null ? text(name, null) : number(name, value.longValue());
    }

    public JsonOut texts(String name, List<String> values) {
        generator.writeStartArray(name);
        values.forEach(generator::write);
        generator.writeEnd();
        return this;
    }

    public JsonOut flag(String name, boolean value) {
        generator.write(name, value);
        return this;
    }

    public JsonOut object(String name, @Nullable Fields fields) {
        if (fields == null) {
            generator.writeNull(name);
        } else {
            generator.writeKey(name);
            write(fields);
        }
        return this;
    }

    public JsonOut facts(String name, FieldValues facts) {
        return object(name, of(facts));
    }

    public static Fields of(FieldValues facts) {
        return json -> facts.writeTo(json.generator);
    }

    public <T> JsonOut array(String name, List<T> items, Function<T, Fields> each) {
        generator.writeStartArray(name);
        items.forEach(item -> write(each.apply(item)));
        generator.writeEnd();
        return this;
    }

    private void write(Fields fields) {
        generator.writeStartObject();
        fields.writeTo(this);
        generator.writeEnd();
    }
}
