package org.shortener.web.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializerBase;
import com.fasterxml.jackson.databind.type.TypeFactory;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.function.BiFunction;
import org.shortener.platform.Patch;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;

/** How Jackson reads and writes times, enums and {@link Patch}. */
final class ValueTypesModule extends SimpleModule {
    ValueTypesModule() {
        addSerializer(Instant.class, ToStringSerializer.instance);
        addSerializer(LocalDate.class, ToStringSerializer.instance);
        addSerializer(Enum.class, new EnumSerializer());
        addDeserializer(Instant.class, new TextDeserializer<>(IsoTime::parse));
        addDeserializer(Patch.class, new PatchDeserializer(TypeFactory.unknownType()));
        setDeserializerModifier(new BeanDeserializerModifier() {
            @Override
            public JsonDeserializer<?> modifyEnumDeserializer(
                    DeserializationConfig config,
                    JavaType type,
                    BeanDescription description,
                    JsonDeserializer<?> standard) {
                return enumDeserializer(type.getRawClass());
            }
        });
    }

    @SuppressWarnings("unchecked") // Jackson asks only for enums.
    private static <E extends Enum<E>> JsonDeserializer<E> enumDeserializer(Class<?> type) {
        return new TextDeserializer<>((field, text) -> TypedText.constant((Class<E>) type, field, text));
    }

    /** Writes a constant as users spell it. */
    private static final class EnumSerializer extends ToStringSerializerBase {
        EnumSerializer() {
            super(Enum.class);
        }

        @Override
        public String valueToString(Object value) {
            return Text.name((Enum<?>) value);
        }
    }

    /** Reads a string, and parses it with a function of the field's name and the text. */
    private static final class TextDeserializer<T> extends JsonDeserializer<T> {
        private final BiFunction<String, String, T> parse;

        TextDeserializer(BiFunction<String, String, T> parse) {
            this.parse = parse;
        }

        @Override
        public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return parse.apply(parser.currentName(), context.readValue(parser, String.class));
        }
    }

    /** Tells a field that is null, which clears the value, from one that is absent, which keeps it. */
    private static final class PatchDeserializer extends JsonDeserializer<Patch<?>> implements ContextualDeserializer {
        private final JavaType valueType;

        PatchDeserializer(JavaType valueType) {
            this.valueType = valueType;
        }

        @Override
        public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
            return new PatchDeserializer(property.getType().containedType(0));
        }

        @Override
        public Patch<?> deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return Patch.<Object>to(context.readValue(parser, valueType));
        }

        @Override
        public Patch<?> getNullValue(DeserializationContext context) {
            return Patch.to(null);
        }

        @Override
        public Patch<?> getAbsentValue(DeserializationContext context) {
            return Patch.keep();
        }
    }
}
