package org.shortener.launcher.grizzly;

import java.util.concurrent.Executor;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.Method;
import org.shortener.front.CreateFastPath;

/**
 * The fast path for creates. It runs a single create that has an API key and a complete body on one of the container's
 * worker threads, but bypasses the container.
 */
final class CreateFilter extends BaseFilter {
    private final Executor workers;

    CreateFilter(Executor workers) {
        this.workers = workers;
    }

    @Override
    public NextAction handleRead(FilterChainContext context) {
        CreateFastPath fastPath = CreateFastPath.INSTANCE.get();
        if (fastPath == null
                || !(context.getMessage() instanceof HttpContent content)
                || !(content.getHttpHeader() instanceof HttpRequestPacket request)
                || !request.getMethod().equals(Method.POST)
                || !request.getRequestURI().equals(CreateFastPath.PATH)
                || !request.containsHeader("Authorization")
                || !WholeBodyFilter.isCompleteBody(content)) {
            return context.getInvokeAction();
        }
        byte[] body = new byte[content.getContent().remaining()];
        content.getContent().get(body);
        NextAction suspended = context.getSuspendAction();
        // The connection's next request is not read until this one is answered.
        context.suspend();
        workers.execute(() -> {
            try {
                fastPath.create(
                        request::getHeader, body, reply -> ReplyWriter.send(context, request.getResponse(), reply));
            } catch (RuntimeException | Error e) {
                context.getConnection().closeSilently();
                throw e;
            }
            context.resume(context.getStopAction());
        });
        return suspended;
    }
}
