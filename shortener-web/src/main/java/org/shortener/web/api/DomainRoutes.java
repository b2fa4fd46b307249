package org.shortener.web.api;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import com.fasterxml.jackson.annotation.JsonProperty;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.shortener.domain.Domain;
import org.shortener.domain.DomainService;
import org.shortener.platform.Patch;
import org.shortener.web.api.http.BaseRoutes;
import org.shortener.web.api.http.PageOf;

/** Short domains. */
@Path("domains")
@Tag(name = "Domains")
@ApplicationScoped
public class DomainRoutes extends BaseRoutes {
    record CreateDomainRequest(
            String name, @Nullable String homeUrl, @Nullable String notFoundUrl) {}

    record EditDomainRequest(
            Patch<String> homeUrl,
            Patch<String> notFoundUrl,
            @Nullable Boolean disabled) {}

    @Schema(name = "Domain")
    record DomainResponse(
            String name,
            @JsonProperty("default") boolean isDefault,
            @Nullable String homeUrl,
            @Nullable String notFoundUrl,
            @Schema(description = "It takes no new links.") boolean disabled) {
        static DomainResponse of(Domain domain) {
            return new DomainResponse(
                    domain.name(), domain.isDefault(), domain.homeUrl(), domain.notFoundUrl(), domain.disabled());
        }
    }

    @Inject
    DomainService domains;

    @GET
    @Operation(operationId = "listDomains", summary = "List domains, the default one first")
    @Parameter(ref = "cursor")
    @Parameter(ref = "limit")
    public PageOf<DomainResponse> list() {
        List<Domain> all = domains.list(caller());
        return PageOf.from(query().paging().of(all), DomainResponse::of);
    }

    @POST
    @Operation(operationId = "createDomain", summary = "Add a domain", description = "Admin only.")
    @APIResponse(
            responseCode = "201",
            description = "Created",
            content = @Content(mediaType = APPLICATION_JSON, schema = @Schema(implementation = DomainResponse.class)))
    public Response create(CreateDomainRequest body) {
        Domain domain = domains.create(caller(), body.name(), body.homeUrl(), body.notFoundUrl());
        return located(201, "domains/" + domain.name(), DomainResponse.of(domain));
    }

    @GET
    @Path("{name}")
    @Operation(operationId = "getDomain", summary = "Read a domain")
    public DomainResponse read(@PathParam("name") String name) {
        return DomainResponse.of(domains.get(caller(), name));
    }

    @PATCH
    @Path("{name}")
    @Operation(operationId = "editDomain", summary = "Change a domain", description = "Admin only.")
    public DomainResponse edit(@PathParam("name") String name, EditDomainRequest body) {
        return DomainResponse.of(domains.edit(caller(), name, body.homeUrl(), body.notFoundUrl(), body.disabled()));
    }
}
