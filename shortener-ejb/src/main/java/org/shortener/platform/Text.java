package org.shortener.platform;

import java.util.Locale;

/** Formats quotations, constants and numbers for messages and exports. */
public final class Text {
    public static final int QUOTED = 60;

    private Text() {}

    /** Quotes user input, truncated and sanitized for use in a message. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(QUOTED).forEach(c -> quoted.appendCodePoint(TypedText.isControl(c) ? '\uFFFD' : c));
        return quoted.append(text.codePointCount(0, text.length()) > QUOTED ? "…\"" : "\"")
                .toString();
    }

    /** A constant's external name: {@code NOT_STARTED} is {@code not-started}. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A number with thousands separators: 10,000. */
    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }
}
