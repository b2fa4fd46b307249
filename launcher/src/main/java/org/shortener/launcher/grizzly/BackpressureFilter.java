package org.shortener.launcher.grizzly;

import java.net.SocketAddress;
import org.glassfish.grizzly.EmptyCompletionHandler;
import org.glassfish.grizzly.IOEvent;
import org.glassfish.grizzly.WriteResult;
import org.glassfish.grizzly.asyncqueue.WritableMessage;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.memory.Buffers;
import org.glassfish.grizzly.nio.NIOConnection;
import org.glassfish.grizzly.nio.transport.TCPNIOTransport;

/** Backpressure for pipelining: it suspends a request, and reads no more from its connection, until the replies before it have left. */
final class BackpressureFilter extends BaseFilter {
    @Override
    public NextAction handleRead(FilterChainContext context) {
        NIOConnection connection = (NIOConnection) context.getConnection();
        // A blocking read is the container's own, of a large body, and cannot be suspended.
        if (UnreadRepliesFilter.unreadBytes(connection) == 0
                || context.getTransportContext().isBlocking()) {
            return context.getInvokeAction();
        }
        NextAction suspended = context.getSuspendAction();
        context.suspend();
        // The queue is written in order, so an empty write completes when all before it have.
        ((TCPNIOTransport) connection.getTransport())
                .getAsyncQueueIO()
                .getWriter()
                .write(
                        connection,
                        Buffers.EMPTY_BUFFER,
                        new EmptyCompletionHandler<WriteResult<WritableMessage, SocketAddress>>() {
                            @Override
                            public void completed(WriteResult<WritableMessage, SocketAddress> written) {
                                connection.executeInEventThread(IOEvent.READ, context::resumeNext);
                            }
                        });
        return suspended;
    }
}
