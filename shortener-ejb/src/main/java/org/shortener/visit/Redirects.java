package org.shortener.visit;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.shortener.code.Address;
import org.shortener.link.Destination;
import org.shortener.link.LinkUse;
import org.shortener.link.Outcome;
import org.shortener.link.State;
import org.shortener.link.Use;
import org.shortener.platform.Component;
import org.shortener.platform.Metrics;
import org.shortener.platform.Refusal;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.FollowingCache;

/** Answers a visitor's request for a code. */
@Component
public class Redirects {
    private static final long CACHE_BYTES = 64L << 20;
    private static final int BYTES_PER_ENTRY = 350;

    /** How long the cache is trusted after the node last heard of the other nodes' changes. */
    private static final Duration MAX_LAG = Duration.ofHours(1);

    /** A link's requests are written at once at most this often. Those in between go through the buffer. */
    private static final long SAVE_GAP = Duration.ofMinutes(1).toMillis();

    /** What a visitor gets. */
    public record Answer(Outcome outcome, Destination destination) {}

    private record Entry(Destination destination, AtomicLong savedAt) {
        boolean takeTurnToSave(long now) {
            long last = savedAt.get();
            return Math.abs(now - last) >= SAVE_GAP && savedAt.compareAndSet(last, now);
        }
    }

    private final Database database;
    private final ChangeFeed feed;
    private final LinkUse links;
    private final VisitBuffer buffer;
    private final Clock clock;
    private final FollowingCache<Entry> cache;
    private final Counter hits;
    private final Counter misses;

    @Inject
    Redirects(
            Database database,
            ChangeFeed feed,
            LinkUse links,
            VisitBuffer buffer,
            Clock clock,
            PrometheusRegistry metrics) {
        this.database = database;
        this.feed = feed;
        this.links = links;
        this.buffer = buffer;
        this.clock = clock;
        cache = new FollowingCache<>(
                feed,
                ChangeFeed.Topic.CODES,
                CACHE_BYTES,
                entry -> BYTES_PER_ENTRY
                        + String.valueOf(entry.destination().url()).length());
        hits = Metrics.counter(metrics, "cache_hits", "Requests for a code that the cache answered");
        misses = Metrics.counter(metrics, "cache_misses", "Requests for a code that went to the database");
        Metrics.gauge(metrics, "cache_links", "Links in the cache", cache::size);
    }

    /** Whether this node may still answer from its cache. */
    public boolean canServe() {
        return feed.lag().compareTo(MAX_LAG) <= 0;
    }

    /**
     * Finds the code's link, and counts the request as a use of it unless it only looks.
     *
     * @return nothing if no link ever had the code
     * @throws Refusal if only the database could tell, and it is away
     */
    public Optional<Answer> follow(Address address, boolean onlyLooking) {
        return find(address).flatMap(entry -> {
            Instant now = clock.instant();
            Destination known = entry.destination();
            Outcome outcome = known.gate().at(now);
            if (onlyLooking || (outcome != Outcome.REDIRECTS && outcome != Outcome.DELETED)) {
                return Optional.of(new Answer(outcome, known));
            }
            boolean saving = known.gate().state() != State.ACTIVE;
            if (saving && entry.takeTurnToSave(now.toEpochMilli())) {
                try {
                    return save(address, known, now);
                } catch (Refusal databaseAway) {
                    // The visitor gets what the cache knows, and the buffer keeps the request for later.
                }
            }
            boolean redirected = outcome == Outcome.REDIRECTS;
            buffer.add(known.linkId(), new Use(redirected ? 1 : 0, redirected ? 0 : 1, now), saving);
            return Optional.of(new Answer(outcome, known));
        });
    }

    /** A request that can save a link or its code is written before it is answered, so no crash or overload loses it. */
    private Optional<Answer> save(Address address, Destination known, Instant now) {
        Optional<Destination> saved = database.write(tx -> links.recordNow(tx, known.linkId(), now));
        if (saved.isPresent()) {
            return Optional.of(new Answer(saved.get().gate().at(now), saved.get()));
        }
        cache.forget(address.key());
        return follow(address, false);
    }

    private Optional<Entry> find(Address address) {
        String key = address.key();
        Entry entry = canServe() ? cache.peek(key) : null;
        if (entry != null) {
            hits.inc();
            return Optional.of(entry);
        }
        misses.inc();
        return cache.load(
                key,
                () -> database.read(tx -> Destination.of(tx, address))
                        .map(found -> new Entry(found, new AtomicLong())));
    }
}
