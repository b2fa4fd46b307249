package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.shortener.access.Caller;
import org.shortener.pool.RegionService;
import org.shortener.pool.RegionView;
import org.shortener.pool.region.RegionEdit;
import org.shortener.settings.CodeStrategy;
import org.shortener.storage.paging.PageRequest;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Regions. */
@Path("regions")
@ApplicationScoped
public class RegionRoutes extends BaseRoutes {
    @Inject
    RegionService regions;

    @GET
    public Response list() {
        Caller caller = caller();
        PageRequest paging = listQuery().paging();
        return list(paging.of(regions.list(caller)), RegionRoutes::json);
    }

    @POST
    public Response create() {
        Caller caller = caller();
        Body body = body("name", "strategy", "poolTarget", "poolThreshold", "sparseness", "codeLength");
        RegionView region = regions.create(caller, body.requiredText("name"), settings(body));
        return made(201, "regions/" + region.name(), json(region));
    }

    @GET
    @Path("{name}")
    public Response read(@PathParam("name") String name) {
        return ok(json(regions.get(caller(), name)));
    }

    @PATCH
    @Path("{name}")
    public Response edit(@PathParam("name") String name) {
        return ok(json(regions.edit(
                caller(),
                name,
                settings(body("strategy", "poolTarget", "poolThreshold", "sparseness", "codeLength")))));
    }

    private static RegionEdit settings(Body body) {
        return new RegionEdit(
                body.constant("strategy", CodeStrategy.class),
                body.number("poolTarget"),
                body.number("poolThreshold"),
                body.number("sparseness"),
                body.number("codeLength"));
    }

    private static JsonOut.Fields json(RegionView region) {
        return json -> json.text("name", region.name())
                .text("strategy", region.config().strategy())
                .number("poolTarget", region.config().poolTarget())
                .number("poolThreshold", region.config().poolThreshold())
                .number("poolSize", region.poolSize())
                .number("sparseness", region.config().sparseness())
                .number("codeLength", region.codeLength());
    }
}
