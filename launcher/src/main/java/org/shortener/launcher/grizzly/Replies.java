package org.shortener.launcher.grizzly;

import java.util.Map;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpResponsePacket;
import org.glassfish.grizzly.http.HttpServerFilter;
import org.glassfish.grizzly.memory.Buffers;

/** How a filter answers a request that the container will not see. */
final class Replies {
    static final byte[] NO_BODY = {};

    private Replies() {}

    static void send(
            FilterChainContext context,
            HttpResponsePacket response,
            int status,
            Map<String, String> headers,
            byte[] body) {
        response.setStatus(status);
        headers.forEach(response::addHeader);
        response.setContentLength(body.length);
        context.write(HttpContent.create(
                response,
                true,
                body.length == 0 ? Buffers.EMPTY_BUFFER : Buffers.wrap(context.getMemoryManager(), body)));
        context.notifyDownstream(HttpServerFilter.RESPONSE_COMPLETE_EVENT);
    }
}
