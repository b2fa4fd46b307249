package org.shortener.web.json;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;

/** What a body and a query have in common: values by name, some of which are text for a time or a constant. */
public abstract class NamedValues {
    private static final Instant LAST = Instant.parse("9999-12-31T23:59:59Z");

    public abstract @Nullable String text(String name);

    public final @Nullable Instant time(String name) {
        String text = text(name);
        return text == null ? null : parseTime(name, text);
    }

    public final <E extends Enum<E>> @Nullable E constant(String name, Class<E> type) {
        String text = text(name);
        return text == null ? null : TypedText.constant(type, name, text);
    }

    public static Optional<Long> parseId(String text) {
        try {
            return Optional.of(Long.parseLong(text));
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static Instant parseTime(String name, String text) {
        try {
            // A plus that was not escaped in a query arrives as a space.
            Instant time = OffsetDateTime.parse(text.strip().replace(' ', '+')).toInstant();
            if (!time.isBefore(Instant.EPOCH) && !time.isAfter(LAST)) {
                return time.truncatedTo(ChronoUnit.MILLIS);
            }
        } catch (DateTimeParseException e) {
            // Refused below.
        }
        throw new Refusal(
                        ErrorCode.INVALID_TIME,
                        "\"%s\" is %s, but must be an ISO 8601 time from 1970 on with its offset, such as 2030-09-04T10:48:00Z."
                                .formatted(name, Text.quote(text)))
                .about(name);
    }
}
