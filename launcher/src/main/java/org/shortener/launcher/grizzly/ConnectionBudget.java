package org.shortener.launcher.grizzly;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glassfish.grizzly.Connection;
import org.jspecify.annotations.Nullable;

/**
 * A memory budget and a deadline for connections that wait on their client. Those that have been stalled longest are
 * evicted first, so a client whose request merely came in two packets is not the one to go.
 */
final class ConnectionBudget {
    private record Usage(long since, long bytes) {}

    private final long maxBytes;
    private final Duration timeout;

    /** The stalled connections, the longest stalled first. */
    private final LinkedHashMap<Connection<?>, Usage> stalled = new LinkedHashMap<>();

    /** The sum of their bytes, written under the lock. While it is zero, which is nearly always, a request takes no lock. */
    private volatile long heldBytes;

    ConnectionBudget(long maxBytes, Duration timeout) {
        this.maxBytes = maxBytes;
        this.timeout = timeout;
    }

    /** Records the bytes that a connection holds now. A decrease is progress, and resets its deadline. */
    void hold(Connection<?> connection, long bytes) {
        synchronized (this) {
            Usage before = stalled.get(connection);
            if (before == null || bytes < before.bytes()) {
                stalled.putLast(connection, new Usage(System.nanoTime(), bytes));
            } else {
                stalled.put(connection, new Usage(before.since(), bytes));
            }
            heldBytes += bytes - (before == null ? 0 : before.bytes());
        }
        evict();
    }

    void release(Connection<?> connection) {
        if (heldBytes > 0) {
            synchronized (this) {
                Usage removed = stalled.remove(connection);
                heldBytes -= removed == null ? 0 : removed.bytes();
            }
        }
    }

    boolean hasRoomFor(long bytes) {
        return heldBytes + bytes <= maxBytes;
    }

    synchronized List<Connection<?>> connections() {
        return List.copyOf(stalled.keySet());
    }

    /** Terminates the connections that are overdue or over the budget. A graceful close would wait for the client to read. */
    void evict() {
        for (Connection<?> connection; (connection = takeEvictable()) != null; ) {
            connection.terminateSilently();
        }
    }

    private synchronized @Nullable Connection<?> takeEvictable() {
        Map.Entry<Connection<?>, Usage> first = stalled.firstEntry();
        if (first == null
                || (hasRoomFor(0) && System.nanoTime() - first.getValue().since() <= timeout.toNanos())) {
            return null;
        }
        release(first.getKey());
        return first.getKey();
    }
}
