package org.shortener.web.api.link;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;

/** Bounds the memory that bulk requests take together. Those that cannot start soon are refused. */
@Component
class Bulkhead {
    private static final int KILOBYTES = 12 * 1024;

    /** A link and its part of the answer take about this much, however short it is. */
    private static final int KILOBYTES_PER_LINK = 4;

    private static final int MAX_WAITING = 40;
    private static final Duration MAX_WAIT = Duration.ofSeconds(8);

    private final Semaphore permits = new Semaphore(KILOBYTES, true);

    /** The body must have arrived, so that no client decides how long the room is taken. */
    <T> T admit(long length, int links, Supplier<T> task) {
        int size = Math.clamp(Math.max(length >> 10, (long) links * KILOBYTES_PER_LINK), 1, KILOBYTES);
        try {
            if (permits.getQueueLength() >= MAX_WAITING
                    || !permits.tryAcquire(size, MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw Refusal.unavailable(
                        ErrorCode.BUSY, "Too many bulk requests are waiting. Try again shortly.", null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.unavailable(ErrorCode.STOPPING, "This server is stopping. Try again shortly.", e);
        }
        try {
            return task.get();
        } finally {
            permits.release(size);
        }
    }
}
