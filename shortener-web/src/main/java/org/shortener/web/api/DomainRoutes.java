package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.shortener.access.Caller;
import org.shortener.domain.Domain;
import org.shortener.domain.DomainService;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Short domains. */
@Path("domains")
@ApplicationScoped
public class DomainRoutes extends BaseRoutes {
    @Inject
    DomainService domains;

    @GET
    public Response list() {
        List<Domain> all = domains.list(caller());
        return list(listQuery().paging().of(all), DomainRoutes::json);
    }

    @POST
    public Response create() {
        Caller caller = caller();
        Body body = body("name", "homeUrl", "notFoundUrl");
        Domain domain =
                domains.create(caller, body.requiredText("name"), body.text("homeUrl"), body.text("notFoundUrl"));
        return made(201, "domains/" + domain.name(), json(domain));
    }

    @GET
    @Path("{name}")
    public Response read(@PathParam("name") String name) {
        return ok(json(domains.get(caller(), name)));
    }

    @PATCH
    @Path("{name}")
    public Response edit(@PathParam("name") String name) {
        Caller caller = caller();
        Body body = body("homeUrl", "notFoundUrl", "disabled");
        return ok(json(domains.edit(
                caller, name, body.textPatch("homeUrl"), body.textPatch("notFoundUrl"), body.flag("disabled"))));
    }

    private static JsonOut.Fields json(Domain domain) {
        return json -> json.text("name", domain.name())
                .flag("default", domain.isDefault())
                .text("homeUrl", domain.homeUrl())
                .text("notFoundUrl", domain.notFoundUrl())
                .flag("disabled", domain.disabled());
    }
}
