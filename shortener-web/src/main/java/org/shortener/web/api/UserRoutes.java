package org.shortener.web.api;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import org.shortener.access.Caller;
import org.shortener.access.Role;
import org.shortener.account.UserService;
import org.shortener.account.UserView;
import org.shortener.link.edit.LinkEditService;
import org.shortener.platform.PercentEncoding;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Users. */
@Path("users")
@ApplicationScoped
public class UserRoutes extends BaseRoutes {
    @Inject
    UserService users;

    @Inject
    LinkEditService changes;

    @GET
    public Response list() {
        return list(users.list(caller(), listQuery().paging()), UserRoutes::json);
    }

    @POST
    public Response create() {
        Caller caller = caller();
        Body body = body("name", "password", "role");
        Role role = requireNonNullElse(body.constant("role", Role.class), Role.MEMBER);
        UserView user = users.create(caller, body.requiredText("name"), body.requiredText("password"), role);
        return made(201, "users/" + PercentEncoding.encode(user.name()), json(user));
    }

    @GET
    @Path("{name}")
    public Response read(@PathParam("name") String name) {
        return ok(json(users.get(caller(), name)));
    }

    @PATCH
    @Path("{name}")
    public Response edit(@PathParam("name") String name) {
        Caller caller = caller();
        Body body = body("role", "disabled", "password");
        return ok(json(users.edit(
                caller, name, body.constant("role", Role.class), body.flag("disabled"), body.text("password"))));
    }

    @POST
    @Path("{name}/block-links")
    public Response blockLinks(@PathParam("name") String name) {
        return setLinksBlocked(name, true);
    }

    @POST
    @Path("{name}/unblock-links")
    public Response unblockLinks(@PathParam("name") String name) {
        return setLinksBlocked(name, false);
    }

    private Response setLinksBlocked(String name, boolean blocked) {
        long changed =
                changes.setAllBlocked(caller(), name, blocked, body("reason").text("reason"));
        return ok(json -> json.number("changed", changed));
    }

    private static JsonOut.Fields json(UserView user) {
        return json -> json.text("id", user.id())
                .text("name", user.name())
                .text("role", user.role())
                .flag("disabled", user.disabled())
                .text("createdAt", user.createdAt());
    }
}
