package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.shortener.policy.PolicyService;
import org.shortener.policy.ReclamationPolicy;
import org.shortener.web.api.http.BaseRoutes;

/** The reclamation policy. */
@Path("reclamation")
@Tag(name = "Jobs")
@ApplicationScoped
public class PolicyRoutes extends BaseRoutes {
    private static final String SPAN = "An ISO 8601 span, or never.";

    record EditPolicyRequest(
            @Schema(description = SPAN, examples = "P3M") @Nullable
            String idle,

            @Schema(description = SPAN, examples = "P3M") @Nullable
            String grace,

            @Schema(description = SPAN, examples = "P3M") @Nullable
            String quarantine,

            @Nullable Boolean paused) {}

    @Schema(name = "Policy")
    record PolicyResponse(
            @Schema(description = SPAN, examples = "P3M") String idle,
            @Schema(description = SPAN, examples = "P3M") String grace,
            @Schema(description = SPAN, examples = "P3M") String quarantine,
            boolean paused) {
        static PolicyResponse of(ReclamationPolicy policy) {
            return new PolicyResponse(
                    policy.idle().toString(),
                    policy.grace().toString(),
                    policy.quarantine().toString(),
                    policy.paused());
        }
    }

    @Inject
    PolicyService policies;

    @GET
    @Operation(operationId = "getPolicy", summary = "Read the reclamation policy")
    public PolicyResponse read() {
        return PolicyResponse.of(policies.get(caller()));
    }

    @PATCH
    @Operation(operationId = "editPolicy", summary = "Change or pause the policy")
    public PolicyResponse edit(EditPolicyRequest body) {
        return PolicyResponse.of(policies.edit(caller(), body.idle(), body.grace(), body.quarantine(), body.paused()));
    }
}
