package org.shortener.id;

import java.time.Instant;
import java.util.Objects;

/** An id's parts: 41 bits of milliseconds since 2024, 10 bits of machine and 12 bits of sequence. */
public record SnowflakeId(long millis, int machine, int sequence) {
    static final int MACHINES = 1 << 10;
    static final int SEQUENCES = 1 << 12;
    private static final long EPOCH = Instant.parse("2024-01-01T00:00:00Z").toEpochMilli();
    private static final long LAST = EPOCH + (1L << 41) - 1;

    public SnowflakeId {
        if (millis < EPOCH || millis > LAST) {
            throw new IllegalArgumentException("No id can hold the time " + Instant.ofEpochMilli(millis));
        }
        Objects.checkIndex(machine, MACHINES);
        Objects.checkIndex(sequence, SEQUENCES);
    }

    public static SnowflakeId of(long id) {
        return new SnowflakeId(EPOCH + (id >>> 22), (int) (id >>> 12) & (MACHINES - 1), (int) id & (SEQUENCES - 1));
    }

    /** The lowest id that can be made at or after this time. */
    public static long firstAt(Instant time) {
        return new SnowflakeId(Math.clamp(time.toEpochMilli(), EPOCH, LAST), 0, 0).id();
    }

    public long id() {
        return (millis - EPOCH) << 22 | (long) machine << 12 | sequence;
    }

    public Instant time() {
        return Instant.ofEpochMilli(millis);
    }
}
