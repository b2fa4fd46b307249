package org.shortener.launcher.grizzly;

import java.io.IOException;
import java.nio.channels.CancelledKeyException;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.filterchain.TransportFilter;
import org.glassfish.grizzly.nio.NIOConnection;

/** The chain's transport filter, which also charges each connection for the bytes that its client has yet to read. */
final class UnreadRepliesFilter extends TransportFilter {
    /** The memory allowed for the pipelined requests that have been read and wait behind the reply. */
    private static final int BYTES_PER_CONNECTION = 64 * 1024;

    private final ConnectionBudget budget;

    UnreadRepliesFilter(ConnectionBudget budget) {
        this.budget = budget;
    }

    static int unreadBytes(Connection<?> connection) {
        return ((NIOConnection) connection).getAsyncWriteQueue().spaceInBytes();
    }

    /** Reports the eviction of a connection as an I/O error, which is what a worker that waits for a body must see. */
    @Override
    public NextAction handleRead(FilterChainContext context) throws IOException {
        try {
            return super.handleRead(context);
        } catch (CancelledKeyException e) {
            throw new IOException("The connection was closed", e);
        }
    }

    @Override
    public NextAction handleWrite(FilterChainContext context) throws IOException {
        Connection<?> connection = context.getConnection();
        // Before the write too, which would hide what the client has read since the last.
        measure(connection);
        NextAction next = super.handleWrite(context);
        int unread = unreadBytes(connection);
        if (unread > 0) {
            if (!budget.hasRoomFor((long) unread + BYTES_PER_CONNECTION)) {
                sweep();
            }
            measure(connection);
        }
        return next;
    }

    /** Measures every queue anew, since nothing tells when one shrinks, and ends the connections that are overdue. */
    void sweep() {
        budget.connections().forEach(this::measure);
    }

    private void measure(Connection<?> connection) {
        int unread = unreadBytes(connection);
        if (unread > 0 && connection.getCloseReason() == null) {
            budget.hold(connection, (long) unread + BYTES_PER_CONNECTION);
        } else {
            budget.release(connection);
        }
    }
}
