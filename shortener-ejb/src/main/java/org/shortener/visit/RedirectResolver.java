package org.shortener.visit;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Client;
import org.shortener.access.ClientResolver;
import org.shortener.access.PasswordThrottle;
import org.shortener.code.Code;
import org.shortener.code.ShortAddress;
import org.shortener.link.CachedLink;
import org.shortener.link.LinkState;
import org.shortener.link.VisitDelta;
import org.shortener.link.VisitOutcome;
import org.shortener.link.VisitRecorder;
import org.shortener.platform.Component;
import org.shortener.platform.ProductMetrics;
import org.shortener.platform.Refusal;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.InvalidatingCache;
import org.shortener.target.BlockList;

/** Answers a visitor's request for a code. */
@Component
public class RedirectResolver {
    private static final long CACHE_BYTES = 64L << 20;
    private static final int BYTES_PER_ENTRY = 480;

    /** How long the cache is trusted after the node last heard of the other nodes' changes. */
    private static final Duration MAX_LAG = Duration.ofHours(1);

    /** A link's saving requests are written at once at most this often. Those in between go through the buffer. */
    private static final long SAVE_GAP = Duration.ofMinutes(1).toMillis();

    /**
     * What a visitor gets.
     *
     * @param withheld the link works, but this request must not be shown its target
     */
    public record Answer(VisitOutcome outcome, CachedLink destination, boolean withheld) {}

    private record Entry(CachedLink destination, AtomicLong savedAt) {
        boolean takeTurnToSave(long now) {
            long last = savedAt.get();
            return Math.abs(now - last) >= SAVE_GAP && savedAt.compareAndSet(last, now);
        }
    }

    private final InvalidatingCache<Entry> cache;
    private final PasswordThrottle passwords;
    private final HeaderInterner twins = new HeaderInterner();
    private final Counter hits;
    private final Counter misses;

    private final Database database;
    private final ChangeFeed feed;
    private final VisitRecorder links;
    private final VisitBuffer buffer;
    private final BlockList blocks;
    private final UserAgentParser agents;
    private final CountryLookup countries;
    private final ClientResolver clients;
    private final NotFoundLimiter guesses;
    private final Clock clock;

    @Inject
    RedirectResolver(
            Database database,
            ChangeFeed feed,
            VisitRecorder links,
            VisitBuffer buffer,
            BlockList blocks,
            UserAgentParser agents,
            CountryLookup countries,
            ClientResolver clients,
            NotFoundLimiter guesses,
            Clock clock,
            PrometheusRegistry metrics) {
        this.database = database;
        this.feed = feed;
        this.links = links;
        this.buffer = buffer;
        this.blocks = blocks;
        this.agents = agents;
        this.countries = countries;
        this.clients = clients;
        this.guesses = guesses;
        this.clock = clock;
        passwords = new PasswordThrottle(clock);
        cache = new InvalidatingCache<>(
                feed,
                ChangeFeed.Topic.CODES,
                CACHE_BYTES,
                entry -> BYTES_PER_ENTRY
                        + String.valueOf(entry.destination().url()).length());
        hits = ProductMetrics.counter(metrics, "cache_hits", "Requests for a code that the cache answered");
        misses = ProductMetrics.counter(metrics, "cache_misses", "Requests for a code that went to the database");
        ProductMetrics.gauge(metrics, "cache_links", "Links in the cache", cache::size);
    }

    /** Whether this node may still answer from its cache. */
    public boolean canServe() {
        return feed.lag().compareTo(MAX_LAG) <= 0;
    }

    /** The first of the codes that a link has ever had. It costs one guess if none has, however many they are. */
    public Optional<ShortAddress> firstKnown(long domainId, List<Code> codes, Visitor visitor) {
        return guesses.lookUp(
                client(visitor),
                () -> codes.stream()
                        .map(code -> new ShortAddress(domainId, code.text()))
                        .filter(address ->
                                cached(address) != null || load(address).isPresent())
                        .findFirst());
    }

    /**
     * Finds the code's link, and counts the request as the use of it that it is.
     *
     * @return nothing if no link ever had the code
     * @throws Refusal for a wrong password, for too many guesses, or if only the database could tell and it is away
     */
    public Optional<Answer> follow(ShortAddress address, Visitor visitor) {
        return find(address, visitor).flatMap(entry -> {
            Instant now = clock.instant();
            CachedLink known = entry.destination();
            VisitOutcome outcome = known.outcome(now, blocks);
            if (outcome == VisitOutcome.REDIRECTS && known.options().isGuarded()) {
                return guarded(address, entry, visitor, now);
            }
            boolean counts = switch (visitor.intent()) {
                case LOOK -> false;
                case PREVIEW -> outcome == VisitOutcome.DELETED;
                case FOLLOW, INSIST -> outcome == VisitOutcome.DELETED || outcome == VisitOutcome.REDIRECTS;
            };
            return counts ? use(address, entry, visitor, outcome, now) : Optional.of(new Answer(outcome, known, false));
        });
    }

    /** Follows an active link with no guard that is in the cache, which waits for nothing. For any other it does nothing, and returns null. */
    public @Nullable CachedLink followIfPlain(ShortAddress address, Visitor visitor) {
        Entry entry = cached(address);
        Instant now = clock.instant();
        CachedLink link = entry == null ? null : entry.destination();
        if (link == null
                || link.gate().state() != LinkState.ACTIVE
                || link.options().isGuarded()
                || link.outcome(now, blocks) != VisitOutcome.REDIRECTS) {
            return null;
        }
        hits.inc();
        buffer.add(visit(link, visitor, now, null), false);
        return link;
    }

    /** A link with a limit or a password shows its target only to a request that is a visit. Whoever is taken for a robot must press the button. */
    private Optional<Answer> guarded(ShortAddress address, Entry entry, Visitor visitor, Instant now) {
        CachedLink known = entry.destination();
        String hash = known.options().passwordHash();
        boolean wanted = switch (visitor.intent()) {
            case LOOK, PREVIEW -> false;
            case FOLLOW ->
                hash == null
                        && !visitor.isSpeculating()
                        && agents.parse(visitor.agent()).kind() != UserAgent.Kind.ROBOT;
            case INSIST -> true;
        };
        if (!wanted) {
            return Optional.of(new Answer(VisitOutcome.REDIRECTS, known, true));
        }
        if (hash != null && !passwords.isRight(address.key(), hash, visitor.password(), client(visitor))) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "wrong-password", "That is not the password.");
        }
        if (known.options().maxVisits() == null) {
            return use(address, entry, visitor, VisitOutcome.REDIRECTS, now);
        }
        // Visits from before the limit was set count towards it.
        buffer.flushIfWaitingFor(known.linkId());
        // Whoever gets past a limit spends it, and so counts as a person.
        return recordNow(address, known, visitor, VisitDelta.visit(false, now));
    }

    private Optional<Answer> use(
            ShortAddress address, Entry entry, Visitor visitor, VisitOutcome outcome, Instant now) {
        CachedLink known = entry.destination();
        boolean saving = known.gate().state() != LinkState.ACTIVE;
        if (saving && entry.takeTurnToSave(now.toEpochMilli())) {
            try {
                // A request that can save a link or its code is written before it is answered, so no crash or overload
                // loses it.
                return recordNow(
                        address,
                        known,
                        visitor,
                        VisitDelta.visit(
                                UserAgentParser.atAGlance(visitor.agent()).isBot(), now));
            } catch (Refusal e) {
                if (e.kind() != Refusal.Kind.UNAVAILABLE) {
                    throw e;
                }
                // The visitor gets what the cache knows, and the buffer keeps the request for later.
            }
        }
        if (outcome == VisitOutcome.REDIRECTS) {
            buffer.add(visit(known, visitor, now, null), saving);
        } else {
            buffer.add(known.linkId(), VisitDelta.ask(now), true);
        }
        return Optional.of(new Answer(outcome, known, false));
    }

    private Optional<Answer> recordNow(ShortAddress address, CachedLink known, Visitor visitor, VisitDelta use) {
        VisitRecorder.Served served =
                database.write(tx -> links.recordNow(tx, known, use)).orElse(null);
        if (served == null) {
            cache.forget(address.key());
            return follow(address, visitor);
        }
        if (served.outcome() == VisitOutcome.REDIRECTS) {
            buffer.add(visit(known, visitor, use.at(), use), true);
        }
        return Optional.of(new Answer(served.outcome(), served.destination(), false));
    }

    private BufferedVisit visit(CachedLink link, Visitor visitor, Instant at, @Nullable VisitDelta counted) {
        Client client = countries.hasSource() ? client(visitor) : null;
        return new BufferedVisit(
                link.linkId(),
                at.toEpochMilli(),
                twins.of(visitor.referrer()),
                twins.of(visitor.agent()),
                client == null ? null : countries.vouchedFor(visitor, client),
                client == null ? null : countries.toLookUp(client),
                counted);
    }

    private Optional<Entry> find(ShortAddress address, Visitor visitor) {
        Entry entry = cached(address);
        if (entry != null) {
            hits.inc();
            return Optional.of(entry);
        }
        misses.inc();
        return guesses.lookUp(client(visitor), () -> load(address));
    }

    private @Nullable Entry cached(ShortAddress address) {
        return canServe() ? cache.peek(address.key()) : null;
    }

    private Optional<Entry> load(ShortAddress address) {
        return cache.load(
                address.key(),
                () -> database.read(tx -> CachedLink.of(tx, address)).map(found -> new Entry(found, new AtomicLong())));
    }

    private Client client(Visitor visitor) {
        return clients.of(visitor.peer(), visitor.headers());
    }
}
