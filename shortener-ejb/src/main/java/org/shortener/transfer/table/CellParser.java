package org.shortener.transfer.table;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/** Counts and flags as files spell them. */
public final class CellParser {
    private static final int MAX_LENGTH = 100;
    private static final Pattern PLAIN = Pattern.compile("(\\d{1,15})(?:[.,](?:0{1,2}|0{4,15}))?");

    /** A count is whole, so the mark in 1.234 and in 1,234 stands between thousands. India has groups of two. */
    private static final Pattern GROUPED =
            Pattern.compile("(\\d{1,3}([.,])(?:\\d{2,3}\\2){0,3}\\d{3})(?:(?!\\2)[.,]0{1,15})?");

    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:[.,]\\d{1,15})?[eE]\\+?(?:0?\\d|1[0-4])");

    private CellParser() {}

    /** Zero for no count. */
    public static long count(String text) {
        if (text.isEmpty() || text.matches("(?i)-|–|n/?a|null")) {
            return 0;
        }
        if (text.length() > MAX_LENGTH) {
            throw notANumber(text);
        }
        String bare = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("(?<=\\d)[ '’_](?=\\d{3}(?!\\d))|^[+']", "");
        Matcher number = PLAIN.matcher(bare);
        if (number.matches() || number.usePattern(GROUPED).matches()) {
            return Long.parseLong(number.group(1).replace(",", "").replace(".", ""));
        }
        BigDecimal value =
                SCIENTIFIC.matcher(bare).matches() ? new BigDecimal(bare.replace(',', '.')).stripTrailingZeros() : null;
        if (value == null || value.scale() > 0) {
            throw notANumber(text);
        }
        return value.longValue();
    }

    private static Refusal notANumber(String text) {
        return new Refusal(ErrorCode.INVALID_NUMBER, Text.quote(text) + " is not a whole number.");
    }

    public static boolean flag(String text, boolean ifEmpty) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "" -> ifEmpty;
            case "true", "yes", "y", "1", "x", "on", "wahr", "vrai", "verdadero", "ja" -> true;
            case "false", "no", "n", "0", "off", "falsch", "faux", "falso", "nein" -> false;
            default -> throw new Refusal(ErrorCode.INVALID_FLAG, Text.quote(text) + " is neither true nor false.");
        };
    }
}
