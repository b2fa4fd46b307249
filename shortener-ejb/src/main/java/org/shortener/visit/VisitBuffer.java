package org.shortener.visit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.shortener.link.LinkUse;
import org.shortener.link.Use;
import org.shortener.platform.Component;
import org.shortener.platform.Metrics;
import org.shortener.storage.Database;

/**
 * Adds up visits by link until they are written. A visitor never waits for it: when it is full, visits to further
 * links are not counted, and a metric says so.
 */
@Component
public class VisitBuffer {
    private static final int MAX_LINKS = 200_000;
    private static final int LINKS_PER_TRANSACTION = 1000;

    private final Database database;
    private final LinkUse links;
    private final Map<Long, Use> pending = new ConcurrentHashMap<>();
    private final Counter dropped;

    @Inject
    VisitBuffer(Database database, LinkUse links, PrometheusRegistry metrics) {
        this.database = database;
        this.links = links;
        dropped =
                Metrics.counter(metrics, "visits_dropped", "Visits that were not counted because the buffer was full");
        Metrics.gauge(metrics, "visit_buffer_links", "Links with visits that are not written yet", pending::size);
    }

    /** A request that is {@code saving} a link or its code has room of its own, which ordinary visits cannot fill. */
    void add(long linkId, Use use, boolean saving) {
        if (pending.size() < (saving ? 2 * MAX_LINKS : MAX_LINKS) || pending.containsKey(linkId)) {
            pending.merge(linkId, use, Use::plus);
        } else {
            dropped.inc();
        }
    }

    /** Writes all that is buffered. What may not have been written stays for the next time, so a lost answer to a commit counts those visits twice. */
    public synchronized void flush() {
        List<Long> ids = pending.keySet().stream().sorted().toList();
        for (int from = 0; from < ids.size(); from += LINKS_PER_TRANSACTION) {
            Map<Long, Use> taken = ids.subList(from, Math.min(ids.size(), from + LINKS_PER_TRANSACTION)).stream()
                    .collect(toMap(id -> id, id -> requireNonNull(pending.remove(id))));
            try {
                database.run(tx -> links.record(tx, taken));
            } catch (RuntimeException e) {
                taken.forEach((id, use) -> pending.merge(id, use, Use::plus));
                throw e;
            }
        }
    }
}
