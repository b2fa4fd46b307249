package org.shortener.web.api;

import jakarta.ejb.EJB;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Client;
import org.shortener.link.Creation;
import org.shortener.link.Idempotency;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.link.Shortening;
import org.shortener.platform.Component;
import org.shortener.web.Requests;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonIn;

/** The API's two ways to make links. */
@Component
class Creates {
    @Inject
    Requests requests;

    @Inject
    Bulkhead bulkhead;

    @Inject
    BulkUploads uploads;

    /** Not by CDI, whose proxy of a bean costs as much as the call does. */
    @EJB
    Shortening shortening;

    Response one(HttpServletRequest request) {
        Supplier<Object> body = () -> JsonIn.read(request, JsonIn.MAX_BODY);
        Creation result = request.getHeader("Authorization") == null
                ? withoutKey(requests.anonymousClient(request), request::getHeader, body.get())
                : withKey(request::getHeader, body);
        LinkView link = result.orThrow();
        return Routes.made(statusOf(result), "links/" + link.id(), LinkJson.of(link));
    }

    /** The body is read only once the key is known. */
    Creation withKey(Function<String, @Nullable String> header, Supplier<Object> unread) {
        Caller caller = requests.caller(header);
        Object body = unread.get();
        return shortening
                .shortenAll(caller, List.of(() -> LinkJson.request(body)), idempotency(header, "one", body))
                .getFirst();
    }

    private Creation withoutKey(Client client, Function<String, @Nullable String> header, Object body) {
        return new Creation.Made(
                shortening.shortenAnonymously(client, LinkJson.request(body), idempotency(header, "one", body)), false);
    }

    /** A body that any route would take is parsed at once, and needs room only for the links that it has. */
    Response many(HttpServletRequest request) {
        Caller caller = requests.caller(request);
        try (BulkUploads.Upload upload = uploads.receive(caller, request)) {
            if (upload.isLarge()) {
                return bulkhead.admit(
                        upload.length(), Shortening.MAX_BULK, () -> many(request, caller, upload.parse()));
            }
            Object body = upload.parse();
            return bulkhead.admit(upload.length(), items(body).size(), () -> many(request, caller, body));
        }
    }

    private Response many(HttpServletRequest request, Caller caller, Object body) {
        List<Supplier<LinkRequest>> items = items(body).stream()
                .<Supplier<LinkRequest>>map(item -> () -> LinkJson.request(item))
                .toList();
        List<Creation> results = shortening.shortenAll(caller, items, idempotency(request::getHeader, "many", body));
        return Routes.ok(json -> json.array("results", results, LinkJson::of));
    }

    private static List<?> items(Object body) {
        return new Body(body, "links").requiredList("links");
    }

    static int statusOf(Creation result) {
        return result instanceof Creation.Made made && made.reused() ? 200 : 201;
    }

    private static @Nullable Idempotency idempotency(
            Function<String, @Nullable String> header, String route, Object body) {
        String key = header.apply("Idempotency-Key");
        return key == null ? null : Idempotency.of(key, route + JsonIn.canonical(body));
    }
}
