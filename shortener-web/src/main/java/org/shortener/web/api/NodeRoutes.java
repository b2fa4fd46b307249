package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.shortener.node.NodeService;
import org.shortener.node.NodeView;

/** The nodes that share this database. */
@Path("nodes")
@ApplicationScoped
public class NodeRoutes extends BaseRoutes {
    @Inject
    NodeService nodes;

    @GET
    public Response list() {
        List<NodeView> all = nodes.list(caller());
        return list(
                listQuery().paging().of(all),
                node -> json -> json.number("machineId", node.machineId())
                        .text("region", node.region())
                        .text("version", node.version())
                        .text("lastHeartbeatAt", node.lastHeartbeat())
                        .number("cacheLagMillis", node.cacheLag().toMillis())
                        .flag("silent", node.silent()));
    }
}
