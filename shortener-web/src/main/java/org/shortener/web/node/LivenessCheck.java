package org.shortener.web.node;

import jakarta.enterprise.context.ApplicationScoped;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.shortener.platform.ProductInfo;

/** A node that can answer is alive. Restarting it would not mend a database or a clock. */
@Liveness
@ApplicationScoped
public class LivenessCheck implements HealthCheck {
    @Override
    public HealthCheckResponse call() {
        return HealthCheckResponse.named("node")
                .up()
                .withData("version", ProductInfo.VERSION)
                .build();
    }
}
