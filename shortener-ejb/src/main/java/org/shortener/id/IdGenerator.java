package org.shortener.id;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.id.MachineIdAllocator.Lease;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.storage.CounterRepository;
import org.shortener.storage.RetryTransaction;

/** Issues this node's ids, each higher than the one before. */
@Component
public class IdGenerator {
    /** A clock that steps back by up to this much is waited for. */
    private static final Duration MAX_CLOCK_STEP_BACK = Duration.ofSeconds(2);

    private final MachineIdAllocator leases;
    private final CounterRepository counters;
    private final Clock clock;
    private final Object renewal = new Object();
    private @Nullable Lease lease;
    private volatile long lastMillis;
    private int sequence;

    @Inject
    IdGenerator(MachineIdAllocator leases, CounterRepository counters, Clock clock) {
        this.counters = counters;
        this.leases = leases;
        this.clock = clock;
    }

    /**
     * An id for a row of the transaction that this thread is running, which is retried if the lease needs renewing.
     */
    public synchronized long next() {
        long now = waitUntil(lastMillis);
        if (now == lastMillis && sequence == SnowflakeId.SEQUENCES - 1) {
            now = waitUntil(lastMillis + 1);
        }
        if (lease == null || now > lease.ceiling()) {
            throw new RetryTransaction(this::renew);
        }
        sequence = now == lastMillis ? sequence + 1 : 0;
        lastMillis = now;
        return new SnowflakeId(now, lease.machine(), sequence).id();
    }

    /** Extends the lease, or takes a new machine id if it is lost. */
    public void renew() {
        synchronized (renewal) {
            long now = Math.max(clock.millis(), lastMillis);
            Lease next = currentLease()
                    .flatMap(current -> leases.renew(current, now))
                    .orElse(null);
            if (next == null) {
                setLease(null);
                // The last holder's ceiling is below this time, so no id may be older, even if the clock steps back.
                startAt(now);
                next = leases.acquire(now);
                counters.useShardsOf(next.machine());
            }
            setLease(next);
        }
    }

    /** Frees the machine id for the next node to start. */
    public void release() {
        synchronized (renewal) {
            Optional<Lease> last = currentLease();
            setLease(null);
            last.ifPresent(ended -> leases.release(ended, lastMillis));
        }
    }

    public Optional<Integer> machine() {
        return currentLease().map(Lease::machine);
    }

    /** Why no id can be issued now, if that is so. */
    public Optional<String> clockProblem() {
        long behind = lastMillis - clock.millis();
        return behind > MAX_CLOCK_STEP_BACK.toMillis()
                ? Optional.of(
                        "The clock has stepped back by " + behind / 1000
                                + " seconds. Nothing can be changed through this node until the clock is right or has caught up.")
                : Optional.empty();
    }

    private long waitUntil(long millis) {
        long now;
        while ((now = clock.millis()) < millis) {
            clockProblem().ifPresent(reason -> {
                throw Refusal.unavailable(ErrorCode.CLOCK_STEPPED_BACK, reason, null);
            });
            LockSupport.parkNanos(200_000);
        }
        return now;
    }

    private synchronized Optional<Lease> currentLease() {
        return Optional.ofNullable(lease);
    }

    private synchronized void setLease(@Nullable Lease next) {
        lease = next;
    }

    private synchronized void startAt(long millis) {
        lastMillis = Math.max(lastMillis, millis);
    }
}
