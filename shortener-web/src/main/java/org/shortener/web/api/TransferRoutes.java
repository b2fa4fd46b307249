package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import org.shortener.access.Caller;
import org.shortener.error.ErrorCode;
import org.shortener.jobs.transfer.ImportService;
import org.shortener.link.query.LinkQueryService;
import org.shortener.platform.Refusal;
import org.shortener.transfer.export.BackupService;
import org.shortener.transfer.export.LinkExport;
import org.shortener.transfer.importing.ImportOptions;
import org.shortener.web.json.QueryParameters;

/** Imports, the links export and the backup. */
@Path("")
@ApplicationScoped
public class TransferRoutes extends BaseRoutes {
    @Inject
    ImportService imports;

    @Inject
    LinkQueryService links;

    @Inject
    BackupService backups;

    @POST
    @Path("imports")
    public Response start() throws IOException {
        Caller caller = caller();
        QueryParameters query = query("dryRun", "domain", "owner", "tag", "zone", "dateOrder", "encoding");
        if (String.valueOf(request.getContentType()).startsWith("multipart/")) {
            throw new Refusal(
                    ErrorCode.NOT_CSV,
                    "Send the file itself as the body, and not a form: curl --data-binary @links.csv.");
        }
        ImportOptions options = ImportOptions.of(query.isSet("dryRun"), query::text);
        return JobRoutes.accepted(
                imports.start(caller, request.getInputStream(), request.getContentLengthLong(), options));
    }

    @GET
    @Path("imports/{id}/rejects.csv")
    public Response rejects(@PathParam("id") String id) {
        return file(imports.rejects(caller(), id(id)));
    }

    @GET
    @Path("exports/links.csv")
    public Response links() {
        return file(LinkExport.of(links, caller(), LinkRoutes.filter(query(LinkRoutes.FILTERS))));
    }

    @GET
    @Path("exports/backup")
    public Response backup() {
        BackupService.Backup backup = backups.take(caller());
        return Response.ok(backup.content(), "application/vnd.sqlite3")
                .header("Content-Length", backup.length())
                .header("Content-Disposition", "attachment; filename=\"shortener-backup.db\"")
                .build();
    }
}
