package org.shortener.web.api;

import jakarta.inject.Inject;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.front.CreateShortcut;
import org.shortener.front.ListenerReply;
import org.shortener.front.RedirectShortcut;
import org.shortener.link.create.CreateResult;
import org.shortener.link.query.LinkView;
import org.shortener.node.InFlightRequests;
import org.shortener.web.ErrorResponder;
import org.shortener.web.RequestId;
import org.shortener.web.RequestLog;
import org.shortener.web.json.JsonIn;

/** What {@link LinkRoutes#create} and the request filter do for a request with a key, for the launcher to call. */
public class KeyedCreates implements CreateShortcut, ServletContextListener {
    @Inject
    CreateHandler creates;

    @Inject
    InFlightRequests traffic;

    @Inject
    RequestLog log;

    @Inject
    Clock clock;

    @Override
    public void contextInitialized(ServletContextEvent event) {
        OFFERED.set(this);
    }

    @Override
    public void create(Function<String, @Nullable String> header, byte[] body, Consumer<ListenerReply> client) {
        long start = clock.millis();
        String id = RequestId.at(start);
        // CDI and the libraries find the application by the thread's class loader.
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(KeyedCreates.class.getClassLoader());
        boolean entered = traffic.enter(header.apply(RedirectShortcut.WAITED_HEADER) != null);
        try {
            ListenerReply reply = entered ? answer(id, header, body) : refuse(id, ErrorResponder.stopping());
            client.accept(reply);
            log.add(start, id, "POST", PATH, reply.status(), clock.millis() - start);
        } finally {
            if (entered) {
                traffic.leave();
            }
            thread.setContextClassLoader(before);
        }
    }

    private ListenerReply answer(String id, Function<String, @Nullable String> header, byte[] body) {
        try {
            CreateResult result = creates.withKey(header, () -> JsonIn.read(body, JsonIn.MAX_BODY));
            LinkView link = result.orThrow();
            Map<String, String> headers = ErrorResponder.commonHeaders(id);
            headers.put("Content-Type", MediaType.APPLICATION_JSON);
            headers.put("Location", PATH + "/" + link.id());
            return new ListenerReply(
                    CreateHandler.statusOf(result), headers, LinkJson.of(link).toBytes());
        } catch (RuntimeException e) {
            return refuse(id, e);
        }
    }

    private static ListenerReply refuse(String id, RuntimeException failure) {
        return ErrorResponder.problemReply(id, ErrorResponder.problemOf(id, failure));
    }
}
