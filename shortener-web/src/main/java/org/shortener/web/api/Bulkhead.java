package org.shortener.web.api;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;

/** Bounds the memory that bulk requests take together. Those that cannot start soon are refused before their bodies are read. */
@Component
class Bulkhead {
    private static final int MEGABYTES = 12;

    /** However small its body, a request's links and its answer take about this much. */
    private static final int LEAST = 4;

    private static final int MAX_WAITING = 40;
    private static final Duration MAX_WAIT = Duration.ofSeconds(8);

    private final Semaphore room = new Semaphore(MEGABYTES, true);

    /** The length is negative if the sender does not say. */
    <T> T admit(long length, Supplier<T> work) {
        int size = length < 0 ? MEGABYTES : Math.clamp(length >> 20, LEAST, MEGABYTES);
        try {
            if (room.getQueueLength() >= MAX_WAITING
                    || !room.tryAcquire(size, MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw Refusal.unavailable("busy", "Too many bulk requests are waiting. Try again shortly.", null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.unavailable("stopping", "This server is stopping. Try again shortly.", e);
        }
        try {
            return work.get();
        } finally {
            room.release(size);
        }
    }
}
