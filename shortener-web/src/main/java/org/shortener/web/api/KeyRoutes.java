package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.shortener.access.Caller;
import org.shortener.account.ApiKeyService;
import org.shortener.account.ApiKeyView;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** API keys. */
@Path("keys")
@ApplicationScoped
public class KeyRoutes extends BaseRoutes {
    @Inject
    ApiKeyService keys;

    @GET
    public Response list() {
        return list(keys.list(caller(), listQuery().paging()), KeyRoutes::json);
    }

    @POST
    public Response create() {
        Caller caller = caller();
        Body body = body("name", "user");
        ApiKeyService.Issued issued = keys.create(caller, body.requiredText("name"), body.text("user"));
        return reply(201, json -> json(issued.key()).writeTo(json.text("key", issued.secret())))
                .build();
    }

    @DELETE
    @Path("{id}")
    public Response revoke(@PathParam("id") String id) {
        keys.revoke(caller(), id(id));
        return Response.noContent().build();
    }

    private static JsonOut.Fields json(ApiKeyView key) {
        return json -> json.text("id", key.id())
                .text("name", key.name())
                .text("user", key.user())
                .text("createdAt", key.createdAt())
                .text("lastUsedAt", key.lastUsedAt())
                .text("revokedAt", key.revokedAt());
    }
}
