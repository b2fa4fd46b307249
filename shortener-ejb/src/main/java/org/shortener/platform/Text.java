package org.shortener.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Checks on short texts that people type, the spelling of constants and numbers, percent-encoding, and hashes of text. */
public final class Text {
    public static final int QUOTED = 60;

    /** The most UTF-16 units that compose into one character. */
    private static final int MAX_DECOMPOSED_LENGTH = 6;

    private Text() {}

    /** Without the white space and the invisible characters around it, which come along when text is copied. */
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

    /** Whether nothing is seen of the character: any kind of space, or a mark of direction or of a line break. */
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

    /** One line without the space around it; null if that leaves nothing. */
    public static @Nullable String optionalLine(String field, @Nullable String text, int max) {
        if (text == null || text.isBlank()) {
            return null;
        }
        String line = text.strip();
        if (line.codePointCount(0, line.length()) > max) {
            throw Refusal.invalidField(field, "The " + field + " may have at most " + max + " characters.");
        }
        if (hasControls(line)) {
            throw Refusal.invalidField(field, "The " + field + " must be one line of text, without control characters.");
        }
        return line;
    }

    /** Text from outside that is kept rather than refused: on one line, and cut to the length. */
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

    private static boolean isControl(int c) {
        return Character.isISOControl(c) || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
    }

    /** Somebody's text, made short and safe to repeat in a message. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(QUOTED).forEach(c -> quoted.appendCodePoint(isControl(c) ? '\uFFFD' : c));
        return quoted.append(text.codePointCount(0, text.length()) > QUOTED ? "…\"" : "\"")
                .toString();
    }

    /** How users see a constant: {@code NOT_STARTED} is {@code not-started}. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The constant that {@link #name} spells this way. */
    public static <E extends Enum<E>> E constant(Class<E> type, String field, String text) {
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(constant -> name(constant).equals(text))
                .findFirst()
                .orElseThrow(() -> Refusal.invalidField(field,
                        "%s is no %s. Use one of: %s."
                                .formatted(
                                        quote(text),
                                        field,
                                        all.stream().map(Text::name).collect(joining(", ")))));
    }

    public static ZoneId zone(String text) {
        try {
            // A plus that was not escaped in a query arrives as a space.
            return ZoneId.of(text.stripTrailing().replace(' ', '+'));
        } catch (DateTimeException e) {
            throw new Refusal(ErrorCode.INVALID_ZONE, quote(text) + " is no time zone. Name one such as Europe/Berlin, UTC or +03:00.");
        }
    }

    /** A number with its thousands marked: 10,000. */
    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Encodes, as UTF-8, each space, control character and character outside ASCII, and leaves all else as it is. */
    public static String percentEncode(String text) {
        StringBuilder encoded = new StringBuilder(text.length());
        for (byte b : text.getBytes(UTF_8)) {
            if (b > ' ' && b != 0x7F) {
                encoded.append((char) b);
            } else {
                encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return encoded.toString();
    }

    /** Decodes each well-formed escape as UTF-8. A plus stays a plus, and bytes that are no UTF-8 become U+FFFD. */
    public static String percentDecode(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        byte[] bytes = text.getBytes(UTF_8);
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            byte b = bytes[i];
            if (b == '%'
                    && i + 2 < bytes.length
                    && HexFormat.isHexDigit(bytes[i + 1])
                    && HexFormat.isHexDigit(bytes[i + 2])) {
                b = (byte) (HexFormat.fromHexDigit(bytes[i + 1]) << 4 | HexFormat.fromHexDigit(bytes[i + 2]));
                i += 2;
            }
            bytes[length++] = b;
        }
        return new String(bytes, 0, length, UTF_8);
    }

    public static String sha256Hex(String text) {
        return HexFormat.of().formatHex(sha256(text));
    }

    /** The first 64 bits of the hash. */
    public static long sha256Long(String text) {
        return ByteBuffer.wrap(sha256(text)).getLong();
    }

    public static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
