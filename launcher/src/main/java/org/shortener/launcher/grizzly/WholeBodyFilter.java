package org.shortener.launcher.grizzly;

import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.util.HttpStatus;
import org.shortener.front.RedirectFastPath;

/**
 * Buffers a request's body before the container sees it, so that a slow client costs some memory and no thread. A
 * larger body passes at once: every route refuses it unread, but for the bulk and import routes, which need a key. It
 * then holds a thread, so each part of that size has the deadline of a whole small body.
 */
final class WholeBodyFilter extends BaseFilter {
    private static final int MAX_BODY = 256 * 1024;

    /** The memory overhead of a packet or chunk. Each is kept in a buffer of its own, however small it is. */
    private static final int BYTES_PER_PIECE = 256;

    private static final String PROGRESS = WholeBodyFilter.class.getName();

    /** How far a body has come. */
    private static final class Progress {
        int pieces;
        boolean passed;
        long bytesSinceDeadline;
    }

    private final ConnectionBudget arriving;

    WholeBodyFilter(ConnectionBudget arriving) {
        this.arriving = arriving;
    }

    @Override
    public NextAction handleRead(FilterChainContext context) {
        if (!(context.getMessage() instanceof HttpContent content)
                || !(content.getHttpHeader() instanceof HttpRequestPacket request)) {
            return context.getInvokeAction();
        }
        Connection<?> connection = context.getConnection();
        Progress progress = request.getAttribute(PROGRESS) instanceof Progress known ? known : new Progress();
        if (HttpContent.isBroken(content)) {
            // The request has been answered. Only a reader that waits in the container still needs to know.
            arriving.release(connection);
            connection.closeSilently();
            return context.getTransportContext().isBlocking() ? context.getInvokeAction() : context.getStopAction();
        }
        request.setAttribute(PROGRESS, progress);
        int bytes = content.getContent().remaining();
        if (progress.passed) {
            // The container's own reads of a large body come through here too.
            progress.bytesSinceDeadline += bytes;
            if (content.isLast() || progress.bytesSinceDeadline >= MAX_BODY) {
                renewDeadline(connection, content, progress);
            }
            return context.getInvokeAction();
        }
        if (content.isLast() || request.getContentLength() > MAX_BODY || bytes > MAX_BODY) {
            progress.passed = true;
            renewDeadline(connection, content, progress);
            if (progress.pieces > 0) {
                request.setHeader(RedirectFastPath.WAITED_HEADER, "true");
            }
            return context.getInvokeAction();
        }
        if (++progress.pieces == 1 && request.requiresAcknowledgement()) {
            request.getResponse().setInterimStatus(HttpStatus.CONINTUE_100);
            context.write(request.getResponse());
        }
        arriving.hold(connection, (long) progress.pieces * BYTES_PER_PIECE + bytes + RequestParser.BYTES_PER_REQUEST);
        return context.getStopAction(content);
    }

    private void renewDeadline(Connection<?> connection, HttpContent content, Progress progress) {
        progress.bytesSinceDeadline = 0;
        arriving.release(connection);
        if (!content.isLast()) {
            arriving.hold(connection, RequestParser.BYTES_PER_REQUEST);
        }
    }

    /** Whether this is a body of a stated length that was held until it was whole, and not a piece that the container reads. */
    static boolean isCompleteBody(HttpContent content) {
        long length = content.getHttpHeader().getContentLength();
        return length <= MAX_BODY && content.isLast() && content.getContent().remaining() == length;
    }
}
