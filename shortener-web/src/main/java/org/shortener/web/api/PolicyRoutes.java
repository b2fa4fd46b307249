package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.shortener.access.Caller;
import org.shortener.policy.PolicyService;
import org.shortener.policy.ReclamationPolicy;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** The reclamation policy. */
@Path("reclamation")
@ApplicationScoped
public class PolicyRoutes extends BaseRoutes {
    @Inject
    PolicyService policies;

    @GET
    public Response read() {
        return ok(json(policies.get(caller())));
    }

    @PATCH
    public Response edit() {
        Caller caller = caller();
        Body body = body("idle", "grace", "quarantine", "paused");
        return ok(json(policies.edit(
                caller, body.text("idle"), body.text("grace"), body.text("quarantine"), body.flag("paused"))));
    }

    private static JsonOut.Fields json(ReclamationPolicy policy) {
        return json -> json.text("idle", policy.idle())
                .text("grace", policy.grace())
                .text("quarantine", policy.quarantine())
                .flag("paused", policy.paused());
    }
}
