package org.shortener.web.api;

import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import java.util.Map;
import java.util.Set;

/** The root of the API. */
@ApplicationPath("/api/v1")
public class ApiApplication extends Application {
    @Override
    public Set<Class<?>> getClasses() {
        return Set.of(
                LinkRoutes.class,
                HistoryRoutes.class,
                RegionRoutes.class,
                JobRoutes.class,
                PolicyRoutes.class,
                UserRoutes.class,
                KeyRoutes.class,
                NodeRoutes.class,
                StatisticsRoutes.class,
                DomainRoutes.class,
                AbuseRoutes.class,
                TransferRoutes.class,
                AbandonedDownloads.class,
                ProblemMapper.class);
    }

    @Override
    public Map<String, Object> getProperties() {
        // Jersey's own description of the routes would name the server, and the host that it adds to a Location is
        // wrong behind a proxy. Other runtimes ignore these.
        return Map.of(
                "jersey.config.server.wadl.disableWadl",
                true,
                "jersey.config.server.headers.location.relative.resolution.disabled",
                true);
    }
}
