package org.shortener.platform;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** The node's clock. It tells the true time, except while the demo makes its history by setting it back. */
public final class AdjustableClock extends Clock {
    private final Clock base;
    private volatile long offsetMillis;

    public AdjustableClock(Clock base) {
        this.base = base;
    }

    /** Sets the offset from the base clock. A negative one sets the clock back. */
    public void offsetBy(Duration offset) {
        offsetMillis = offset.toMillis();
    }

    public void advance(Duration step) {
        offsetBy(step.plusMillis(offsetMillis));
    }

    @Override
    public long millis() {
        return base.millis() + offsetMillis;
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochMilli(millis());
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("Take the instant, and put that in a zone");
    }
}
