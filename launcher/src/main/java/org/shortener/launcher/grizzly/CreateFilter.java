package org.shortener.launcher.grizzly;

import java.util.concurrent.Executor;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.Method;
import org.shortener.front.CreateShortcut;

/** Hands a single create that has a key, and has arrived whole, to one of the container's workers, but not to the container. */
final class CreateFilter extends BaseFilter {
    private final Executor workers;

    CreateFilter(Executor workers) {
        this.workers = workers;
    }

    @Override
    public NextAction handleRead(FilterChainContext context) {
        CreateShortcut shortcut = CreateShortcut.OFFERED.get();
        if (shortcut == null
                || !(context.getMessage() instanceof HttpContent content)
                || !(content.getHttpHeader() instanceof HttpRequestPacket request)
                || !request.getMethod().equals(Method.POST)
                || !request.getRequestURI().equals(CreateShortcut.PATH)
                || !request.containsHeader("Authorization")
                || !WholeBodyFilter.isAllOfABody(content)) {
            return context.getInvokeAction();
        }
        byte[] body = new byte[content.getContent().remaining()];
        content.getContent().get(body);
        NextAction suspended = context.getSuspendAction();
        // The connection's next request is not read until this one is answered.
        context.suspend();
        workers.execute(() -> {
            try {
                shortcut.create(request::getHeader, body, reply -> Replies.send(context, request.getResponse(), reply));
            } catch (RuntimeException | Error e) {
                context.getConnection().closeSilently();
                throw e;
            }
            context.resume(context.getStopAction());
        });
        return suspended;
    }
}
