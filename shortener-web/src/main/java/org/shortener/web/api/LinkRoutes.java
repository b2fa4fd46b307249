package org.shortener.web.api;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.link.LinkState;
import org.shortener.link.edit.LinkEditService;
import org.shortener.link.query.LinkFilter;
import org.shortener.link.query.LinkQueryService;
import org.shortener.link.query.LinkView;
import org.shortener.link.query.QrCode;
import org.shortener.statistics.StatisticsService;
import org.shortener.visit.store.VisitQueryService;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonIn;
import org.shortener.web.json.QueryParameters;

/** Links. */
@Path("links")
@ApplicationScoped
public class LinkRoutes extends BaseRoutes {
    static final String[] FILTERS = {"code", "domain", "state", "region", "owner", "tag", "q"};

    @Inject
    CreateHandler creates;

    @Inject
    LinkQueryService links;

    @Inject
    LinkEditService changes;

    @Inject
    StatisticsService statistics;

    @Inject
    VisitQueryService visits;

    @Inject
    Clock clock;

    @POST
    public Response create() {
        return creates.one(request);
    }

    @POST
    @Path("bulk")
    public Response createMany() {
        return creates.many(request);
    }

    @GET
    public Response list() {
        Caller caller = caller();
        QueryParameters query = listQuery(FILTERS);
        return list(links.list(caller, filter(query), query.paging()), LinkJson::of);
    }

    @GET
    @Path("{id}")
    public Response read(@PathParam("id") String id) {
        return ok(LinkJson.of(links.get(caller(), id(id))));
    }

    @PATCH
    @Path("{id}")
    public Response edit(@PathParam("id") String id) {
        return ok(LinkJson.of(changes.edit(caller(), id(id), LinkJson.edit(JsonIn.read(request, JsonIn.MAX_BODY)))));
    }

    @DELETE
    @Path("{id}")
    public Response delete(@PathParam("id") String id) {
        changes.delete(caller(), id(id), reason());
        return Response.noContent().build();
    }

    @POST
    @Path("{id}/restore")
    public Response restore(@PathParam("id") String id) {
        return ok(LinkJson.of(changes.restore(caller(), id(id), reason())));
    }

    @POST
    @Path("{id}/release")
    public Response release(@PathParam("id") String id) {
        Caller caller = caller();
        Body body = body("reason", "force");
        return ok(LinkJson.of(changes.release(caller, id(id), body.text("reason"), body.isSet("force"))));
    }

    @POST
    @Path("{id}/block")
    public Response block(@PathParam("id") String id) {
        return ok(LinkJson.of(changes.setBlocked(caller(), id(id), true, reason())));
    }

    @POST
    @Path("{id}/unblock")
    public Response unblock(@PathParam("id") String id) {
        return ok(LinkJson.of(changes.setBlocked(caller(), id(id), false, reason())));
    }

    @POST
    @Path("{id}/erase")
    public Response erase(@PathParam("id") String id) {
        return ok(LinkJson.of(changes.erase(caller(), id(id), reason())));
    }

    @GET
    @Path("{id}/qr")
    public Response qr(@PathParam("id") String id) {
        Caller caller = caller();
        QueryParameters query = query("format", "pin");
        QrCode.Format format = requireNonNullElse(query.constant("format", QrCode.Format.class), QrCode.Format.PNG);
        boolean pin = (query.text("pin") == null || query.isSet("pin"))
                && request.getMethod().equals("GET");
        LinkView link = pin ? changes.pinForPrinting(caller, id(id)) : links.get(caller, id(id));
        return Response.ok(new QrCode(link.shortUrl()).as(format), format.mediaType())
                .build();
    }

    @GET
    @Path("{id}/stats")
    public Response stats(@PathParam("id") String id) {
        Caller caller = caller();
        QueryParameters query = query("from", "to", "zone", "format");
        return StatisticsRoutes.answer(query, statistics.ofLink(caller, id(id), StatisticsRoutes.window(query, clock)));
    }

    @GET
    @Path("{id}/visits")
    public Response visits(@PathParam("id") String id) {
        return list(visits.ofLink(caller(), id(id), listQuery().paging()), StatisticsRoutes::json);
    }

    static LinkFilter filter(QueryParameters query) {
        return new LinkFilter(
                query.text("code"),
                query.text("domain"),
                query.constant("state", LinkState.class),
                query.text("region"),
                query.text("owner"),
                query.text("tag"),
                query.text("q"));
    }

    private @Nullable String reason() {
        return body("reason").text("reason");
    }
}
