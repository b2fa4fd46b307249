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
import org.shortener.access.Clients;
import org.shortener.access.PasswordGuard;
import org.shortener.code.Address;
import org.shortener.code.Code;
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
import org.shortener.target.BlockList;

/** Answers a visitor's request for a code. */
@Component
public class Redirects {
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
    public record Answer(Outcome outcome, Destination destination, boolean withheld) {}

    private record Entry(Destination destination, AtomicLong savedAt) {
        boolean takeTurnToSave(long now) {
            long last = savedAt.get();
            return Math.abs(now - last) >= SAVE_GAP && savedAt.compareAndSet(last, now);
        }
    }

    private final FollowingCache<Entry> cache;
    private final PasswordGuard passwords;
    private final Twins twins = new Twins();
    private final Counter hits;
    private final Counter misses;

    private final Database database;
    private final ChangeFeed feed;
    private final LinkUse links;
    private final VisitBuffer buffer;
    private final BlockList blocks;
    private final Agents agents;
    private final Countries countries;
    private final Clients clients;
    private final Guesses guesses;
    private final Clock clock;

    @Inject
    Redirects(
            Database database,
            ChangeFeed feed,
            LinkUse links,
            VisitBuffer buffer,
            BlockList blocks,
            Agents agents,
            Countries countries,
            Clients clients,
            Guesses guesses,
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
        passwords = new PasswordGuard(clock);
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

    /** The first of the codes that a link has ever had. It costs one guess if none has, however many they are. */
    public Optional<Address> firstKnown(long domainId, List<Code> codes, Visitor visitor) {
        return guesses.lookUp(
                client(visitor),
                () -> codes.stream()
                        .map(code -> new Address(domainId, code.text()))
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
    public Optional<Answer> follow(Address address, Visitor visitor) {
        return find(address, visitor).flatMap(entry -> {
            Instant now = clock.instant();
            Destination known = entry.destination();
            Outcome outcome = known.outcome(now, blocks);
            if (outcome == Outcome.REDIRECTS && known.options().isGuarded()) {
                return guarded(address, entry, visitor, now);
            }
            boolean counts = switch (visitor.intent()) {
                case LOOK -> false;
                case PREVIEW -> outcome == Outcome.DELETED;
                case FOLLOW, INSIST -> outcome == Outcome.DELETED || outcome == Outcome.REDIRECTS;
            };
            return counts ? use(address, entry, visitor, outcome, now) : Optional.of(new Answer(outcome, known, false));
        });
    }

    /** Follows an active link with no guard that is in the cache, which waits for nothing. For any other it does nothing, and returns null. */
    public @Nullable Destination followIfPlain(Address address, Visitor visitor) {
        Entry entry = cached(address);
        Instant now = clock.instant();
        Destination link = entry == null ? null : entry.destination();
        if (link == null
                || link.gate().state() != State.ACTIVE
                || link.options().isGuarded()
                || link.outcome(now, blocks) != Outcome.REDIRECTS) {
            return null;
        }
        hits.inc();
        buffer.add(visit(link, visitor, now, null), false);
        return link;
    }

    /** A link with a limit or a password shows its target only to a request that is a visit. Whoever is taken for a robot must press the button. */
    private Optional<Answer> guarded(Address address, Entry entry, Visitor visitor, Instant now) {
        Destination known = entry.destination();
        String hash = known.options().passwordHash();
        boolean wanted = switch (visitor.intent()) {
            case LOOK, PREVIEW -> false;
            case FOLLOW ->
                hash == null
                        && !visitor.isSpeculating()
                        && agents.parse(visitor.agent()).kind() != Agent.Kind.ROBOT;
            case INSIST -> true;
        };
        if (!wanted) {
            return Optional.of(new Answer(Outcome.REDIRECTS, known, true));
        }
        if (hash != null && !passwords.isRight(address.key(), hash, visitor.password(), client(visitor))) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "wrong-password", "That is not the password.");
        }
        if (known.options().maxVisits() == null) {
            return use(address, entry, visitor, Outcome.REDIRECTS, now);
        }
        // Visits from before the limit was set count towards it.
        buffer.flushIfWaitingFor(known.linkId());
        // Whoever gets past a limit spends it, and so counts as a person.
        return recordNow(address, known, visitor, Use.visit(false, now));
    }

    private Optional<Answer> use(Address address, Entry entry, Visitor visitor, Outcome outcome, Instant now) {
        Destination known = entry.destination();
        boolean saving = known.gate().state() != State.ACTIVE;
        if (saving && entry.takeTurnToSave(now.toEpochMilli())) {
            try {
                // A request that can save a link or its code is written before it is answered, so no crash or overload
                // loses it.
                return recordNow(
                        address,
                        known,
                        visitor,
                        Use.visit(Agents.atAGlance(visitor.agent()).isBot(), now));
            } catch (Refusal e) {
                if (e.kind() != Refusal.Kind.UNAVAILABLE) {
                    throw e;
                }
                // The visitor gets what the cache knows, and the buffer keeps the request for later.
            }
        }
        if (outcome == Outcome.REDIRECTS) {
            buffer.add(visit(known, visitor, now, null), saving);
        } else {
            buffer.add(known.linkId(), Use.ask(now), true);
        }
        return Optional.of(new Answer(outcome, known, false));
    }

    private Optional<Answer> recordNow(Address address, Destination known, Visitor visitor, Use use) {
        LinkUse.Served served =
                database.write(tx -> links.recordNow(tx, known, use)).orElse(null);
        if (served == null) {
            cache.forget(address.key());
            return follow(address, visitor);
        }
        if (served.outcome() == Outcome.REDIRECTS) {
            buffer.add(visit(known, visitor, use.at(), use), true);
        }
        return Optional.of(new Answer(served.outcome(), served.destination(), false));
    }

    private Visit visit(Destination link, Visitor visitor, Instant at, @Nullable Use counted) {
        Client client = countries.hasSource() ? client(visitor) : null;
        return new Visit(
                link.linkId(),
                at.toEpochMilli(),
                twins.of(visitor.referrer()),
                twins.of(visitor.agent()),
                client == null ? null : countries.vouchedFor(visitor, client),
                client == null ? null : countries.toLookUp(client),
                counted);
    }

    private Optional<Entry> find(Address address, Visitor visitor) {
        Entry entry = cached(address);
        if (entry != null) {
            hits.inc();
            return Optional.of(entry);
        }
        misses.inc();
        return guesses.lookUp(client(visitor), () -> load(address));
    }

    private @Nullable Entry cached(Address address) {
        return canServe() ? cache.peek(address.key()) : null;
    }

    private Optional<Entry> load(Address address) {
        return cache.load(
                address.key(),
                () -> database.read(tx -> Destination.of(tx, address))
                        .map(found -> new Entry(found, new AtomicLong())));
    }

    private Client client(Visitor visitor) {
        return clients.of(visitor.peer(), visitor.headers());
    }
}
