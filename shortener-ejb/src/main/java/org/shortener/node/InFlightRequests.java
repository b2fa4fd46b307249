package org.shortener.node;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.shortener.platform.Component;

/** Counts the requests in flight, so that a node can drain them before it stops. */
@Component
public class InFlightRequests {
    private static final Duration MAX_DRAIN = Duration.ofSeconds(20);

    private final AtomicInteger inFlight = new AtomicInteger();
    private volatile boolean draining;

    /**
     * Admits a request. Returns false if the node is stopping, unless the request had {@code begun} to arrive. After
     * true, {@link #leave} must follow.
     */
    public boolean enter(boolean begun) {
        inFlight.incrementAndGet();
        if (draining && !begun) {
            leave();
            return false;
        }
        return true;
    }

    public void leave() {
        inFlight.decrementAndGet();
    }

    void drain() {
        draining = true;
        long deadline = System.nanoTime() + MAX_DRAIN.toNanos();
        while (inFlight.get() > 0 && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(5_000_000);
        }
    }
}
