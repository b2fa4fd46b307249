package org.shortener.platform;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;

/** Cleans and validates short texts that people type. */
public final class TypedText {
    /** The most UTF-16 units that compose into one character. */
    private static final int MAX_DECOMPOSED_LENGTH = 6;

    private TypedText() {}

    /** Strips the white space and the invisible characters around a text, which come along when text is copied. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Whether the character is invisible: any kind of space, or a mark of direction or of a line break. */
    public static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    /**
     * The text in Unicode's normal form C, unless it is too long to have at most {@code max} characters in that form.
     * Then it is left for the caller's check of the length, since normalising takes quadratic time on combining marks.
     */
    public static String normalize(String text, int max) {
        return text.length() > max * MAX_DECOMPOSED_LENGTH ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Validates and strips a single line; null if it is blank. */
    public static @Nullable String optionalLine(String field, @Nullable String text, int max) {
        if (text == null || text.isBlank()) {
            return null;
        }
        String line = text.strip();
        if (line.codePointCount(0, line.length()) > max) {
            throw Refusal.invalidField(field, "The " + field + " may have at most " + max + " characters.");
        }
        if (hasControls(line)) {
            throw Refusal.invalidField(
                    field, "The " + field + " must be one line of text, without control characters.");
        }
        return line;
    }

    /** Sanitizes external text that is kept rather than refused: it is put on one line, and truncated. */
    public static String cut(String text, int max) {
        if (text.length() <= max && !hasControls(text)) {
            return text.strip();
        }
        StringBuilder line = new StringBuilder();
        text.strip().codePoints().limit(max).forEach(c -> line.appendCodePoint(isControl(c) ? ' ' : c));
        return line.toString().strip();
    }

    public static String line(String field, @Nullable String text, int max) {
        String line = optionalLine(field, text, max);
        if (line == null) {
            throw Refusal.invalidField(field, "Give a " + field + ".");
        }
        return line;
    }

    /** Whether the text has a control character, or half of a surrogate pair, which no database can store. */
    public static boolean hasControls(String text) {
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (isControl(c)) {
                return true;
            }
            i += Character.charCount(c);
        }
        return false;
    }

    static boolean isControl(int c) {
        return Character.isISOControl(c) || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
    }

    /** The constant that {@link Text#name} spells this way. */
    public static <E extends Enum<E>> E constant(Class<E> type, String field, String text) {
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(constant -> Text.name(constant).equals(text))
                .findFirst()
                .orElseThrow(() -> Refusal.invalidField(
                        field,
                        "%s is no %s. Use one of: %s."
                                .formatted(
                                        Text.quote(text),
                                        field,
                                        all.stream().map(Text::name).collect(joining(", ")))));
    }

    public static ZoneId zone(String text) {
        try {
            // A plus that was not escaped in a query arrives as a space.
            return ZoneId.of(text.stripTrailing().replace(' ', '+'));
        } catch (DateTimeException e) {
            throw new Refusal(
                    ErrorCode.INVALID_ZONE,
                    Text.quote(text) + " is no time zone. Name one such as Europe/Berlin, UTC or +03:00.");
        }
    }
}
