package org.shortener.web.node;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.shortener.id.Ids;
import org.shortener.storage.ChangeFeed;
import org.shortener.visit.Redirects;

/**
 * Ready means that the node can serve redirects, which it can from its cache while the database is away. The check asks
 * the database nothing, so it cannot hang with it.
 */
@Readiness
@ApplicationScoped
public class Ready implements HealthCheck {
    /** A node follows the database's changes every second. */
    private static final Duration SILENCE = Duration.ofSeconds(4);

    @Inject
    Redirects redirects;

    @Inject
    ChangeFeed feed;

    @Inject
    Ids ids;

    @Override
    public HealthCheckResponse call() {
        Duration lag = feed.lag();
        return HealthCheckResponse.named("redirects")
                .status(redirects.canServe())
                .withData(
                        "database", lag.compareTo(SILENCE) < 0 ? "up" : "no answer for " + lag.toSeconds() + " seconds")
                .withData("clock", ids.trouble().orElse("ok"))
                .build();
    }
}
