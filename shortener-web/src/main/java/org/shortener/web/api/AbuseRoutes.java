package org.shortener.web.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;
import static org.eclipse.microprofile.openapi.annotations.enums.ParameterIn.QUERY;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirements;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.shortener.abuse.BlockedHostService;
import org.shortener.abuse.Report;
import org.shortener.abuse.ReportInbox;
import org.shortener.abuse.ReportService;
import org.shortener.access.Caller;
import org.shortener.target.BlockedHost;
import org.shortener.web.api.http.BaseRoutes;
import org.shortener.web.api.http.PageOf;
import org.shortener.web.api.http.QueryParameters;
import org.shortener.web.api.link.LinkJson.LinkResponse;

/** Blocked hosts and abuse reports. */
@Path("")
@Tag(name = "Abuse")
@ApplicationScoped
public class AbuseRoutes extends BaseRoutes {
    record BlockHostRequest(
            String host, @Schema(maxLength = 500) @Nullable String reason) {}

    record ReportRequest(
            @Schema(description = "A short URL, or a code.") String link,
            @Schema(maxLength = 500) String reason) {}

    @Schema(name = "BlockedHost")
    record BlockedHostResponse(String host, @Nullable String reason, String blockedBy, Instant blockedAt) {
        static BlockedHostResponse of(BlockedHost block) {
            return new BlockedHostResponse(block.host(), block.reason(), block.blockedBy(), block.blockedAt());
        }
    }

    @Schema(name = "Report")
    record ReportResponse(
            String id,
            Instant at,
            @Nullable String typedLink,
            @Nullable String reason,
            @Nullable String closedBy,
            @Nullable Instant closedAt,
            LinkResponse link) {
        static ReportResponse of(Report report) {
            return new ReportResponse(
                    String.valueOf(report.id()),
                    report.at(),
                    report.typedLink(),
                    report.reason(),
                    report.closedBy(),
                    report.closedAt(),
                    LinkResponse.of(report.link()));
        }
    }

    @Inject
    BlockedHostService hosts;

    @Inject
    ReportService reports;

    @Inject
    ReportInbox inbox;

    @GET
    @Path("blocked-hosts")
    @Operation(operationId = "listBlockedHosts", summary = "List blocked hosts")
    @Parameter(ref = "cursor")
    @Parameter(ref = "limit")
    public PageOf<BlockedHostResponse> hosts() {
        return PageOf.from(hosts.list(caller(), query().paging()), BlockedHostResponse::of);
    }

    @POST
    @Path("blocked-hosts")
    @Operation(operationId = "blockHost", summary = "Block a host and its subdomains", description = "Admin only.")
    @APIResponse(
            responseCode = "201",
            description = "Created",
            content =
                    @Content(
                            mediaType = APPLICATION_JSON,
                            schema = @Schema(implementation = BlockedHostResponse.class)))
    public Response block(BlockHostRequest body) {
        BlockedHost block = hosts.block(caller(), body.host(), body.reason());
        return Response.status(201).entity(BlockedHostResponse.of(block)).build();
    }

    @DELETE
    @Path("blocked-hosts/{host}")
    @Operation(operationId = "unblockHost", summary = "Unblock a host", description = "Admin only.")
    @APIResponse(responseCode = "204", description = "Done")
    public void unblock(@PathParam("host") String host) {
        hosts.unblock(caller(), host);
    }

    @GET
    @Path("reports")
    @Operation(operationId = "listReports", summary = "List the reports that wait, or the closed ones")
    @Parameter(name = "closed", in = QUERY, schema = @Schema(type = SchemaType.BOOLEAN))
    @Parameter(ref = "cursor")
    @Parameter(ref = "limit")
    public PageOf<ReportResponse> reports() {
        Caller caller = caller();
        QueryParameters query = query();
        return PageOf.from(reports.list(caller, query.isSet("closed"), query.paging()), ReportResponse::of);
    }

    @POST
    @Path("reports")
    @Operation(operationId = "reportLink", summary = "Report a link", description = "Needs no key.")
    @SecurityRequirements
    @APIResponse(responseCode = "204", description = "Done")
    public void report(ReportRequest body) {
        inbox.report(callers.anonymousClient(request), body.link(), null, body.reason());
    }

    @POST
    @Path("reports/{id}/close")
    @Operation(
            operationId = "closeReport",
            summary = "Close a report, and the others about its link",
            description = "Admin only.")
    public ReportResponse close(@PathParam("id") String id) {
        return ReportResponse.of(reports.close(caller(), id(id)));
    }
}
