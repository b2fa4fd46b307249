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
import org.shortener.link.create.CreateResult;
import org.shortener.link.create.IdempotencyKey;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.query.LinkView;
import org.shortener.platform.Component;
import org.shortener.web.CallerResolver;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonIn;

/** The API's two ways to make links. */
@Component
class CreateHandler {
    @Inject
    CallerResolver requests;

    @Inject
    Bulkhead bulkhead;

    @Inject
    BulkUploads uploads;

    /** Not by CDI, whose proxy of a bean costs as much as the call does. */
    @EJB
    LinkCreationService creation;

    Response one(HttpServletRequest request) {
        Supplier<Object> body = () -> JsonIn.read(request, JsonIn.MAX_BODY);
        CreateResult result = request.getHeader("Authorization") == null
                ? withoutKey(requests.anonymousClient(request), request::getHeader, body.get())
                : withKey(request::getHeader, body);
        LinkView link = result.orThrow();
        return BaseRoutes.made(statusOf(result), "links/" + link.id(), LinkJson.of(link));
    }

    /** The body is read only once the key is known. */
    CreateResult withKey(Function<String, @Nullable String> header, Supplier<Object> unread) {
        Caller caller = requests.caller(header);
        Object body = unread.get();
        return creation.shortenAll(caller, List.of(() -> LinkJson.request(body)), idempotency(header, "one", body))
                .getFirst();
    }

    private CreateResult withoutKey(Client client, Function<String, @Nullable String> header, Object body) {
        return new CreateResult.Made(
                creation.shortenAnonymously(client, LinkJson.request(body), idempotency(header, "one", body)), false);
    }

    /** A body that any route would take is parsed at once, and needs room only for the links that it has. */
    Response many(HttpServletRequest request) {
        Caller caller = requests.caller(request);
        try (BulkUploads.Upload upload = uploads.receive(caller, request)) {
            if (upload.isLarge()) {
                return bulkhead.admit(
                        upload.length(), LinkCreationService.MAX_BULK, () -> many(request, caller, upload.parse()));
            }
            Object body = upload.parse();
            return bulkhead.admit(upload.length(), items(body).size(), () -> many(request, caller, body));
        }
    }

    private Response many(HttpServletRequest request, Caller caller, Object body) {
        List<Supplier<LinkRequest>> items = items(body).stream()
                .<Supplier<LinkRequest>>map(item -> () -> LinkJson.request(item))
                .toList();
        List<CreateResult> results = creation.shortenAll(caller, items, idempotency(request::getHeader, "many", body));
        return BaseRoutes.ok(json -> json.array("results", results, LinkJson::of));
    }

    private static List<?> items(Object body) {
        return new Body(body, "links").requiredList("links");
    }

    static int statusOf(CreateResult result) {
        return result instanceof CreateResult.Made made && made.reused() ? 200 : 201;
    }

    private static @Nullable IdempotencyKey idempotency(
            Function<String, @Nullable String> header, String route, Object body) {
        String key = header.apply("Idempotency-Key");
        return key == null ? null : IdempotencyKey.of(key, route + JsonIn.canonical(body));
    }
}
