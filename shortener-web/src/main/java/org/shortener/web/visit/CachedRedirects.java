package org.shortener.web.visit;

import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.code.ShortAddress;
import org.shortener.domain.DomainResolver;
import org.shortener.front.RedirectShortcut;
import org.shortener.link.CachedLink;
import org.shortener.node.InFlightRequests;
import org.shortener.platform.Component;
import org.shortener.target.Target;
import org.shortener.visit.RedirectResolver;
import org.shortener.visit.Visitor;
import org.shortener.web.ErrorResponder;
import org.shortener.web.RequestId;
import org.shortener.web.RequestLog;

/** What {@link RedirectServlet} and the request filter do for a plain link that is in the cache, for the launcher to call. */
@Component
class CachedRedirects implements RedirectShortcut {
    private final RedirectResolver redirects;
    private final DomainResolver domains;
    private final InFlightRequests traffic;
    private final VisitMetrics metrics;
    private final RequestLog log;
    private final Clock clock;

    @Inject
    CachedRedirects(
            RedirectResolver redirects,
            DomainResolver domains,
            InFlightRequests traffic,
            VisitMetrics metrics,
            RequestLog log,
            Clock clock) {
        this.redirects = redirects;
        this.domains = domains;
        this.traffic = traffic;
        this.metrics = metrics;
        this.log = log;
        this.clock = clock;
    }

    @Override
    public @Nullable Map<String, String> redirect(
            String path, @Nullable String query, String peer, Function<String, List<String>> headers) {
        // Raw bytes in a path are not yet the letters of a code.
        if (!Target.isPlainQuery(path) || !Target.isPlainQuery(query) || !traffic.enter(false)) {
            return null;
        }
        try {
            List<String> host = headers.apply("Host");
            // Only a path that is a code letter for letter is in the cache, so this one needs no decoding.
            ShortAddress address = new ShortAddress(
                    domains.ofHost(host.isEmpty() ? null : host.getFirst()).id(), path.substring(1));
            CachedLink link = redirects.followIfPlain(address, new Visitor(Visitor.Intent.FOLLOW, peer, headers, null));
            if (link == null) {
                return null;
            }
            long now = clock.millis();
            String id = RequestId.at(now);
            metrics.redirects.inc();
            log.add(now, id, "GET", path, 302, 0);
            Map<String, String> reply = ErrorResponder.commonHeaders(id);
            reply.put("Location", link.location(query));
            return reply;
        } finally {
            traffic.leave();
        }
    }
}
