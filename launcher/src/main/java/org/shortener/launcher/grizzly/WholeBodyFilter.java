package org.shortener.launcher.grizzly;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.util.HttpStatus;
import org.jspecify.annotations.Nullable;
import org.shortener.front.Shortcut;

/**
 * Keeps a request from the container until its body is there, so that a slow client costs some memory and no thread. A
 * larger body passes at once: every route refuses it unread, but for the bulk and import routes, which need a key.
 */
final class WholeBodyFilter extends BaseFilter {
    private static final int MAX_BODY = 256 * 1024;
    private static final long MAX_HELD_BYTES = 32L << 20;
    private static final int BYTES_PER_REQUEST = 8 * 1024;
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final String PASSED = WholeBodyFilter.class.getName();

    private record Held(long since, int bytes) {}

    private final Map<Connection<?>, Held> held = new ConcurrentHashMap<>();
    private final AtomicLong heldBytes = new AtomicLong();

    @Override
    public NextAction handleRead(FilterChainContext context) {
        // The container's own reads of a large body come through here too.
        if (!(context.getMessage() instanceof HttpContent content)
                || !(content.getHttpHeader() instanceof HttpRequestPacket request)
                || request.getAttribute(PASSED) != null) {
            return context.getInvokeAction();
        }
        Connection<?> connection = context.getConnection();
        Held before = release(connection);
        int bytes = HttpContent.isBroken(content)
                ? Integer.MAX_VALUE
                : content.getContent().remaining();
        if (content.isLast() || request.getContentLength() > MAX_BODY || bytes > MAX_BODY) {
            request.setAttribute(PASSED, true);
            if (before != null) {
                request.setHeader(Shortcut.WAITED_HEADER, "true");
            }
            return context.getInvokeAction();
        }
        Held now = new Held(before == null ? System.nanoTime() : before.since(), bytes + BYTES_PER_REQUEST);
        held.put(connection, now);
        if (heldBytes.addAndGet(now.bytes()) > MAX_HELD_BYTES) {
            // The slowest make room, so that a client whose body merely came in a second packet is not the one to go.
            dropOlderThan(Duration.ofSeconds(1));
        }
        if (heldBytes.get() > MAX_HELD_BYTES) {
            drop(connection);
            return context.getStopAction();
        }
        if (before == null && request.requiresAcknowledgement()) {
            request.getResponse().setInterimStatus(HttpStatus.CONINTUE_100);
            context.write(request.getResponse());
        }
        return context.getStopAction(content);
    }

    @Override
    public NextAction handleClose(FilterChainContext context) {
        release(context.getConnection());
        return context.getInvokeAction();
    }

    /** Whether this is a body of a stated length that was held until it was whole, and not a piece that the container reads. */
    static boolean isAllOfABody(HttpContent content) {
        long length = content.getHttpHeader().getContentLength();
        return length <= MAX_BODY && content.isLast() && content.getContent().remaining() == length;
    }

    int waiting() {
        return held.size();
    }

    void dropOverdue() {
        dropOlderThan(PATIENCE);
    }

    private void dropOlderThan(Duration age) {
        long now = System.nanoTime();
        held.forEach((connection, since) -> {
            if (now - since.since() > age.toNanos()) {
                drop(connection);
            }
        });
    }

    private void drop(Connection<?> connection) {
        release(connection);
        connection.closeSilently();
    }

    private @Nullable Held release(Connection<?> connection) {
        Held gone = held.remove(connection);
        if (gone != null) {
            heldBytes.addAndGet(-gone.bytes());
        }
        return gone;
    }
}
