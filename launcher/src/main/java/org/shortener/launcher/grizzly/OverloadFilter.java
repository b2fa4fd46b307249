package org.shortener.launcher.grizzly;

import java.util.concurrent.atomic.AtomicInteger;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.threadpool.GrizzlyExecutorService;
import org.glassfish.grizzly.threadpool.ThreadPoolInfo;
import org.glassfish.grizzly.threadpool.ThreadPoolProbe;
import org.shortener.error.ErrorCode;
import org.shortener.front.ErrorReplies;
import org.shortener.front.ListenerRejection;

/**
 * Load shedding: it answers 503 while too many requests wait for a worker. Once its own queue was full, Payara would
 * answer 500 and log a trace for each.
 */
final class OverloadFilter extends BaseFilter {

    private static final String ADMITTED = OverloadFilter.class.getName();
    private static final ListenerRejection BUSY =
            new ListenerRejection(503, ErrorCode.BUSY, "Too many requests are waiting. Try again shortly.");

    private final AtomicInteger waiting = new AtomicInteger();
    private final int maxWaiting;
    private final ErrorReplies errors;

    OverloadFilter(GrizzlyExecutorService workers, int maxWaiting, ErrorReplies errors) {
        this.errors = errors;
        this.maxWaiting = maxWaiting;
        workers.getMonitoringConfig().addProbes(new ThreadPoolProbe.Adapter() {
            @Override
            public void onTaskQueueEvent(ThreadPoolInfo pool, Runnable task) {
                waiting.incrementAndGet();
            }

            @Override
            public void onTaskDequeueEvent(ThreadPoolInfo pool, Runnable task) {
                waiting.decrementAndGet();
            }
        });
    }

    @Override
    public NextAction handleRead(FilterChainContext context) {
        // The container's own reads of a large body come through here too.
        if (!(context.getMessage() instanceof HttpContent content)
                || !(content.getHttpHeader() instanceof HttpRequestPacket request)
                || request.getAttribute(ADMITTED) != null) {
            return context.getInvokeAction();
        }
        if (waiting.get() < maxWaiting) {
            request.setAttribute(ADMITTED, true);
            return context.getInvokeAction();
        }
        request.setSkipRemainder(!content.isLast());
        ReplyWriter.send(context, request.getResponse(), ReplyWriter.refusal(errors, request, BUSY));
        return context.getStopAction();
    }
}
