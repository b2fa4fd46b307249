package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.shortener.node.NodeService;
import org.shortener.node.NodeView;
import org.shortener.web.api.http.BaseRoutes;
import org.shortener.web.api.http.PageOf;

/** The nodes that share this database. */
@Path("nodes")
@Tag(name = "Regions")
@ApplicationScoped
public class NodeRoutes extends BaseRoutes {
    @Schema(name = "Node")
    record NodeResponse(
            int machineId,
            String region,
            String version,
            Instant lastHeartbeatAt,
            long cacheLagMillis,

            @Schema(description = "It has missed several heartbeats.")
            boolean silent) {
        static NodeResponse of(NodeView node) {
            return new NodeResponse(
                    node.machineId(),
                    node.region(),
                    node.version(),
                    node.lastHeartbeat(),
                    node.cacheLag().toMillis(),
                    node.silent());
        }
    }

    @Inject
    NodeService nodes;

    @GET
    @Operation(operationId = "listNodes", summary = "List the nodes that share this database")
    @Parameter(ref = "cursor")
    @Parameter(ref = "limit")
    public PageOf<NodeResponse> list() {
        List<NodeView> all = nodes.list(caller());
        return PageOf.from(query().paging().of(all), NodeResponse::of);
    }
}
