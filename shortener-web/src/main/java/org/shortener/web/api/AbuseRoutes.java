package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.shortener.abuse.BlockedHostService;
import org.shortener.abuse.Report;
import org.shortener.abuse.ReportInbox;
import org.shortener.abuse.ReportService;
import org.shortener.access.Caller;
import org.shortener.target.BlockedHost;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;
import org.shortener.web.json.QueryParameters;

/** Blocked hosts and reports. */
@Path("")
@ApplicationScoped
public class AbuseRoutes extends BaseRoutes {
    @Inject
    BlockedHostService hosts;

    @Inject
    ReportService reports;

    @Inject
    ReportInbox box;

    @GET
    @Path("blocked-hosts")
    public Response hosts() {
        return list(hosts.list(caller(), listQuery().paging()), AbuseRoutes::json);
    }

    @POST
    @Path("blocked-hosts")
    public Response block() {
        Caller caller = caller();
        Body body = body("host", "reason");
        return reply(201, json(hosts.block(caller, body.requiredText("host"), body.text("reason"))))
                .build();
    }

    @DELETE
    @Path("blocked-hosts/{host}")
    public Response unblock(@PathParam("host") String host) {
        hosts.unblock(caller(), host);
        return Response.noContent().build();
    }

    @GET
    @Path("reports")
    public Response reports() {
        Caller caller = caller();
        QueryParameters query = listQuery("closed");
        return list(reports.list(caller, query.isSet("closed"), query.paging()), AbuseRoutes::json);
    }

    @POST
    @Path("reports")
    public Response report() {
        Body body = body("link", "reason");
        box.report(requests.anonymousClient(request), body.requiredText("link"), null, body.requiredText("reason"));
        return Response.noContent().build();
    }

    @POST
    @Path("reports/{id}/close")
    public Response close(@PathParam("id") String id) {
        return ok(json(reports.close(caller(), id(id))));
    }

    private static JsonOut.Fields json(BlockedHost block) {
        return json -> json.text("host", block.host())
                .text("reason", block.reason())
                .text("blockedBy", block.blockedBy())
                .text("blockedAt", block.blockedAt());
    }

    private static JsonOut.Fields json(Report report) {
        return json -> json.text("id", report.id())
                .text("at", report.at())
                .text("typedLink", report.typedLink())
                .text("reason", report.reason())
                .text("closedBy", report.closedBy())
                .text("closedAt", report.closedAt())
                .object("link", LinkJson.of(report.link()));
    }
}
