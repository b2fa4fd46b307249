package org.shortener.launcher.grizzly;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glassfish.grizzly.Connection;
import org.jspecify.annotations.Nullable;

/**
 * A memory budget and a deadline for connections that wait on their client. Those that have been stalled longest make
 * room, so a client whose request merely came in two packets is not the one to go.
 */
final class ConnectionBudget {
    private record Held(long since, long bytes) {}

    private final long maxBytes;
    private final Duration patience;

    /** The longest stalled comes first. */
    private final LinkedHashMap<Connection<?>, Held> held = new LinkedHashMap<>();

    /** Written under the lock. While it is zero, which is nearly always, a request takes no lock. */
    private volatile long heldBytes;

    ConnectionBudget(long maxBytes, Duration patience) {
        this.maxBytes = maxBytes;
        this.patience = patience;
    }

    /** Notes what the connection holds now. Less than before is progress, and starts its deadline anew. */
    void hold(Connection<?> connection, long bytes) {
        synchronized (this) {
            Held before = held.get(connection);
            if (before == null || bytes < before.bytes()) {
                held.putLast(connection, new Held(System.nanoTime(), bytes));
            } else {
                held.put(connection, new Held(before.since(), bytes));
            }
            heldBytes += bytes - (before == null ? 0 : before.bytes());
        }
        evict();
    }

    void release(Connection<?> connection) {
        if (heldBytes > 0) {
            synchronized (this) {
                Held gone = held.remove(connection);
                heldBytes -= gone == null ? 0 : gone.bytes();
            }
        }
    }

    boolean hasRoomFor(long bytes) {
        return heldBytes + bytes <= maxBytes;
    }

    synchronized List<Connection<?>> connections() {
        return List.copyOf(held.keySet());
    }

    /** Ends the connections that are overdue or over the budget. A graceful close would wait for the client to read. */
    void evict() {
        for (Connection<?> connection; (connection = takeEvictable()) != null; ) {
            connection.terminateSilently();
        }
    }

    private synchronized @Nullable Connection<?> takeEvictable() {
        Map.Entry<Connection<?>, Held> first = held.firstEntry();
        if (first == null
                || (hasRoomFor(0) && System.nanoTime() - first.getValue().since() <= patience.toNanos())) {
            return null;
        }
        release(first.getKey());
        return first.getKey();
    }
}
