package org.shortener.web.visit;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.inject.Inject;
import org.shortener.platform.Component;
import org.shortener.platform.ProductMetrics;

/** Counts the answers to visitors. */
@Component
class VisitMetrics {
    final Counter redirects;
    final Counter gone;
    final Counter notFound;

    @Inject
    VisitMetrics(PrometheusRegistry registry) {
        redirects = ProductMetrics.counter(registry, "redirects", "Requests that were redirected");
        gone = ProductMetrics.counter(registry, "gone", "Requests for a link that has ended");
        notFound = ProductMetrics.counter(registry, "not_found", "Requests for a code that no link has");
    }
}
