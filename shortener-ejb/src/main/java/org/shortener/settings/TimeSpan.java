package org.shortener.settings;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A length of time in ISO 8601, or {@code never}. Months are calendar months in UTC: three months from 30 November
 * end on the last day of February.
 *
 * @param months the calendar part, added first
 * @param rest the days and time added after it; {@code never} has neither
 */
public record TimeSpan(int months, Duration rest) implements Serializable {
    public static final TimeSpan NEVER = new TimeSpan(0, Duration.ZERO);

    /** Completes a sentence that refuses a span under a day. */
    public static final String SHORT_ADVICE = "which is under a day. PT3M is three minutes and P3M is three months;"
            + " to allow short spans, set SHORTENER_RECLAIM_ALLOW_SHORT=true.";

    private static final String ADVICE = "must be an ISO 8601 span of up to 100 years, such as P3M or P90D, or never";

    public TimeSpan {
        if (months < 0 || rest.isNegative() || months / 12.0 + rest.toDays() / 366.0 > 100) {
            throw new IllegalArgumentException(ADVICE);
        }
    }

    @SuppressWarnings("JavaPeriodGetDays") // The months are taken apart from the days.
    public static TimeSpan parse(String text) {
        if (text.equalsIgnoreCase("never")) {
            return NEVER;
        }
        if (!text.matches("(?i)P[0-9YMWDTHS.]{2,40}")) {
            throw new IllegalArgumentException(ADVICE);
        }
        try {
            String[] parts = text.toUpperCase(Locale.ROOT).split("T", 2);
            Period date = parts[0].equals("P") ? Period.ZERO : Period.parse(parts[0]);
            Duration time = parts.length == 1 ? Duration.ZERO : Duration.parse("PT" + parts[1]);
            TimeSpan span = new TimeSpan(
                    Math.toIntExact(date.toTotalMonths()),
                    time.plusDays(date.getDays()).truncatedTo(ChronoUnit.MILLIS));
            if (span.isNever()) {
                throw new IllegalArgumentException("must be longer than zero; write never to turn the step off");
            }
            return span;
        } catch (DateTimeParseException | ArithmeticException e) {
            throw new IllegalArgumentException(ADVICE, e);
        }
    }

    public boolean isNever() {
        return months == 0 && rest.isZero();
    }

    public boolean isUnderADay() {
        return !isNever() && months == 0 && rest.toDays() == 0;
    }

    /** When a span that begins at {@code start} ends, if ever. */
    public Optional<Instant> endFrom(Instant start) {
        return isNever()
                ? Optional.empty()
                : Optional.of(start.atOffset(ZoneOffset.UTC)
                        .plusMonths(months)
                        .plus(rest)
                        .toInstant());
    }

    public boolean hasPassed(Instant start, Instant now) {
        return endFrom(start).filter(end -> !end.isAfter(now)).isPresent();
    }

    /**
     * A bound for reading an index: no span that began after it has passed by {@code now}. Adding months cannot be
     * undone exactly at the end of a month, so the bound may admit a few days more, which {@link #hasPassed} sorts out.
     */
    public Instant latestPassedStart(Instant now) {
        if (isNever()) {
            return Instant.EPOCH;
        }
        OffsetDateTime end = now.atOffset(ZoneOffset.UTC).minus(rest);
        OffsetDateTime start = end.minusMonths(months);
        boolean monthEnd = end.getDayOfMonth() == end.toLocalDate().lengthOfMonth()
                || end.getDayOfMonth() != start.getDayOfMonth();
        return months > 0 && monthEnd
                ? start.with(TemporalAdjusters.firstDayOfNextMonth())
                        .truncatedTo(ChronoUnit.DAYS)
                        .toInstant()
                : start.toInstant();
    }

    /** The sum of two spans in words. Neither may be {@code never}. */
    public String inWordsWith(TimeSpan other) {
        return inWords(months + other.months, rest.plus(other.rest));
    }

    /** The span in words: "3 months", "1 day and 12 hours". */
    public String inWords() {
        return isNever() ? "never" : inWords(months, rest);
    }

    private static String inWords(int months, Duration rest) {
        List<String> parts = new ArrayList<>();
        addWords(parts, months / 12, "year");
        addWords(parts, months % 12, "month");
        addWords(parts, rest.toDays(), "day");
        addWords(parts, rest.toHoursPart(), "hour");
        addWords(parts, rest.toMinutesPart(), "minute");
        addWords(parts, rest.toSecondsPart(), "second");
        return parts.isEmpty() ? "a moment" : String.join(" and ", parts);
    }

    private static void addWords(List<String> parts, long count, String unit) {
        if (count > 0) {
            parts.add(count + " " + unit + (count == 1 ? "" : "s"));
        }
    }

    @Override
    public String toString() {
        if (isNever()) {
            return "never";
        }
        Period date = Period.of(months / 12, months % 12, (int) rest.toDays());
        Duration time = rest.minusDays(rest.toDays());
        return (date.isZero() ? "P" : date.toString())
                + (time.isZero() ? "" : time.toString().substring(1));
    }
}
