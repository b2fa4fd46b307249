package org.shortener.storage;

import java.time.Duration;
import java.time.Instant;

/** A quarter of an hour, counted from 1970. Counts are kept by it, because quarters add up to whole days in every time zone. */
public record QuarterHour(long number) {
    private static final long MILLIS = Duration.ofMinutes(15).toMillis();

    public static QuarterHour of(Instant time) {
        return new QuarterHour(Math.floorDiv(time.toEpochMilli(), MILLIS));
    }

    /** The first one that starts at or after the time. */
    public static QuarterHour from(Instant time) {
        return new QuarterHour(Math.ceilDiv(time.toEpochMilli(), MILLIS));
    }

    public Instant start() {
        return Instant.ofEpochMilli(number * MILLIS);
    }
}
