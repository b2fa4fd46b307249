package org.shortener.transfer;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/**
 * Reads dates and times in their usual spellings.
 *
 * @param zone for a time that has no offset
 */
record DateParser(DateOrder order, ZoneId zone) {
    private static final String MONTH = "(\\p{L}{3,10})\\.?";
    private static final String WEEKDAY = "(?:\\p{L}{2,10}\\.?,? )??";
    private static final String ORDINAL = "(?:st|nd|rd|th|\\.)?";
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?!\\d)(.*)");
    private static final Pattern YEAR_LAST =
            Pattern.compile("(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4}|\\d\\d)(?!\\d)(.*)");
    private static final Pattern DAY_AND_NAME = Pattern.compile(
            "(?i)" + WEEKDAY + "(\\d\\d?)" + ORDINAL + "[-/ ]?" + MONTH + "[-/, ]{0,2}(\\d{4}|\\d\\d)(?![\\d:])(.*)");
    private static final Pattern NAME_AND_DAY = Pattern.compile(
            "(?i)" + WEEKDAY + MONTH + "[-/ ](\\d\\d?)" + ORDINAL + "[-/, ]{1,2}(\\d{4}|\\d\\d)(?![\\d:])(.*)");
    private static final Pattern COMPACT =
            Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)(?:T?(\\d\\d)(\\d\\d)(\\d\\d)(Z?))?");
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?:T|,? (?:at |um )?)(\\d\\d?)[:.](\\d\\d)(?:[:.](\\d\\d)(?:[.,](\\d{1,9}))?)?(?: ?([ap])\\.?m\\.?| Uhr)?"
                    + " ?(Z|UTC|GMT)?([+-]\\d\\d?(?::?\\d\\d)?)?(?: UTC| \\(.*\\)|\\[.*])?");
    private static final Map<String, Month> MONTHS = months();

    /** What one date shows of the order of day and month. */
    enum Hint {
        NONE,
        DAY_FIRST,
        MONTH_FIRST,
        EITHER
    }

    /** Nobody writes the month first with dots. */
    static Hint hint(String text) {
        Matcher date = YEAR_LAST.matcher(tidy(text));
        if (!date.matches()) {
            return Hint.NONE;
        }
        int first = Integer.parseInt(date.group(1));
        int second = Integer.parseInt(date.group(3));
        if (first == second || Math.min(first, second) > 12 || Math.max(first, second) > 31) {
            return Hint.NONE;
        }
        return second > 12 ? Hint.MONTH_FIRST : first > 12 || date.group(2).equals(".") ? Hint.DAY_FIRST : Hint.EITHER;
    }

    /** Null for no date, which MySQL writes as zeros. */
    @Nullable
    Instant read(String text) {
        if (text.isEmpty() || text.startsWith("0000-00-00") || text.matches("(?i)-|n/?a|never|null")) {
            return null;
        }
        try {
            Instant time = parse(tidy(text));
            if (!time.isBefore(Instant.EPOCH) && time.atOffset(ZoneOffset.UTC).getYear() <= 9999) {
                return time.truncatedTo(ChronoUnit.MILLIS);
            }
        } catch (DateTimeException e) {
            // Refused below.
        }
        throw new Refusal(
                ErrorCode.INVALID_TIME,
                Text.quote(text) + " is not a date from 1970 on. Write it as 2024-03-05 or 2024-03-05 10:48.");
    }

    private Instant parse(String text) {
        Matcher date = YEAR_FIRST.matcher(text);
        if (date.matches()) {
            return at(date.group(1), Integer.parseInt(date.group(2)), date.group(3), date.group(4));
        }
        date = YEAR_LAST.matcher(text);
        if (date.matches()) {
            boolean dayFirst = order == DateOrder.DMY;
            return at(
                    date.group(4),
                    Integer.parseInt(date.group(dayFirst ? 3 : 1)),
                    date.group(dayFirst ? 1 : 3),
                    date.group(5));
        }
        date = DAY_AND_NAME.matcher(text);
        if (date.matches()) {
            return at(date.group(3), month(date.group(2)), date.group(1), date.group(4));
        }
        date = NAME_AND_DAY.matcher(text);
        if (date.matches()) {
            return at(date.group(3), month(date.group(1)), date.group(2), date.group(4));
        }
        date = COMPACT.matcher(text);
        if (date.matches()) {
            String time = date.group(4) == null
                    ? ""
                    : "T" + date.group(4) + ":" + date.group(5) + ":" + date.group(6) + date.group(7);
            return at(date.group(1), Integer.parseInt(date.group(2)), date.group(3), time);
        }
        return number(text);
    }

    /** Seconds or milliseconds since 1970, or a spreadsheet's days since 1900. Their lengths tell them apart. */
    private Instant number(String text) {
        if (text.matches("\\d{9,10}|\\d{12,13}")) {
            return Instant.ofEpochMilli(Long.parseLong(text) * (text.length() <= 10 ? 1000 : 1));
        }
        if (text.matches("\\d{5}([.,]\\d{1,15})?")) {
            long seconds = Math.round(Double.parseDouble(text.replace(',', '.')) * 86_400);
            return LocalDate.of(1899, 12, 30)
                    .atStartOfDay()
                    .plusSeconds(seconds)
                    .atZone(zone)
                    .toInstant();
        }
        throw new DateTimeException(text);
    }

    private Instant at(String year, int month, String day, String rest) {
        int number = Integer.parseInt(year);
        LocalDate date = LocalDate.of(
                year.length() == 4 ? number : number + (number < 70 ? 2000 : 1900), month, Integer.parseInt(day));
        if (rest.isEmpty()) {
            return date.atStartOfDay(zone).toInstant();
        }
        Matcher time = TIME.matcher(rest);
        if (!time.matches() || (time.group(5) != null && Integer.parseInt(time.group(1)) > 12)) {
            throw new DateTimeException(rest);
        }
        int hour = Integer.parseInt(time.group(1));
        LocalDateTime local = date.atTime(
                time.group(5) == null ? hour : hour % 12 + (time.group(5).equalsIgnoreCase("p") ? 12 : 0),
                Integer.parseInt(time.group(2)),
                Integer.parseInt(requireNonNullElse(time.group(3), "0")),
                Integer.parseInt((requireNonNullElse(time.group(4), "") + "000000000").substring(0, 9)));
        ZoneId given = time.group(7) != null
                ? ZoneOffset.of(time.group(7).replaceFirst("^(.)(\\d:)", "$10$2"))
                : time.group(6) != null ? ZoneOffset.UTC : zone;
        return local.atZone(given).toInstant();
    }

    private static String tidy(String text) {
        return text.length() > 100
                ? ""
                : Normalizer.normalize(text, Normalizer.Form.NFKC).replace("  ", " ");
    }

    private static int month(String name) {
        return Optional.ofNullable(MONTHS.get(name.toLowerCase(Locale.ROOT)))
                .orElseThrow(() -> new DateTimeException(name))
                .getValue();
    }

    private static Map<String, Month> months() {
        Map<String, Month> names =
                new HashMap<>(Map.of("sept", Month.SEPTEMBER, "mrz", Month.MARCH, "mär", Month.MARCH));
        for (String language : List.of("en", "de", "fr", "es", "it", "nl", "pt")) {
            for (Month month : Month.values()) {
                for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
                    names.putIfAbsent(
                            month.getDisplayName(style, Locale.of(language))
                                    .toLowerCase(Locale.ROOT)
                                    .replace(".", ""),
                            month);
                }
            }
        }
        return names;
    }
}
