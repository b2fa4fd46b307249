package org.shortener.link;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.storage.CounterRepository;
import org.shortener.storage.Tx;

/** The kept counts of links, for each {@link CountingScope}: how many are in each state, their visits, and creates over time. */
@Component
public class LinkCounts {
    private static final String CREATED = "created";
    private static final String PEOPLE = "visits";
    private static final String BOTS = "bot-visits";
    private static final String IMPORTED = "imported-visits";

    private final CounterRepository tallies;

    @Inject
    LinkCounts(CounterRepository tallies) {
        this.tallies = tallies;
    }

    public long live(Tx tx, CountingScope scope) {
        return inState(tx, LinkState.ACTIVE, scope) + inState(tx, LinkState.INACTIVE, scope);
    }

    public VisitCounts visits(Tx tx, CountingScope scope) {
        String key = scope.key();
        return new VisitCounts(
                tallies.total(tx, PEOPLE, key), tallies.total(tx, BOTS, key), tallies.total(tx, IMPORTED, key));
    }

    /** For one owner's links, or everybody's for null. */
    List<LinkQueryService.TagUse> ofTags(Tx tx, @Nullable Long ownerId, List<String> tags) {
        Function<String, String> keyOf = tag -> new CountingScope(ownerId, null, tag).key();
        Map<String, Long> totals = tallies.totals(
                tx,
                List.of(name(LinkState.ACTIVE), name(LinkState.INACTIVE), PEOPLE, BOTS, IMPORTED),
                tags.stream().map(keyOf).toList());
        return tags.stream()
                .map(tag -> {
                    String key = keyOf.apply(tag);
                    ToLongFunction<String> total = name -> totals.getOrDefault(name + " " + key, 0L);
                    return new LinkQueryService.TagUse(
                            tag,
                            total.applyAsLong(name(LinkState.ACTIVE)) + total.applyAsLong(name(LinkState.INACTIVE)),
                            new VisitCounts(
                                    total.applyAsLong(PEOPLE), total.applyAsLong(BOTS), total.applyAsLong(IMPORTED)));
                })
                .toList();
    }

    long all(Tx tx, CountingScope scope) {
        return Stream.of(LinkState.values())
                .mapToLong(state -> inState(tx, state, scope))
                .sum();
    }

    long inState(Tx tx, LinkState state, CountingScope scope) {
        return tallies.total(tx, name(state), scope.key());
    }

    SortedMap<LocalDate, Long> createdByDay(Tx tx, CountingScope scope, LocalDate first, LocalDate last, ZoneId zone) {
        return tallies.byDay(tx, CREATED, scope.key(), first, last, zone);
    }

    /** Counts links that came here at this time. Those that stand alike, as most do, are counted together. */
    void created(Tx tx, List<Link> links, Instant at) {
        links.stream().collect(groupingBy(Link::standing, counting())).forEach((standing, count) -> {
            add(tx, standing, count);
            tallies.addAt(tx, CREATED, CountingScope.ALL.key(), at, count);
            if (standing.ownerId() != null) {
                tallies.addAt(tx, CREATED, CountingScope.of(standing.ownerId()).key(), at, count);
            }
        });
    }

    void changed(Tx tx, CountingSnapshot before, CountingSnapshot after) {
        if (!before.equals(after)) {
            add(tx, before, -1);
            add(tx, after, 1);
        }
    }

    void visited(Tx tx, List<String> scopes, long people, long bots) {
        for (String scope : scopes) {
            tallies.add(tx, PEOPLE, scope, people);
            tallies.add(tx, BOTS, scope, bots);
        }
    }

    private void add(Tx tx, CountingSnapshot link, long times) {
        List<String> scopes = link.scopes();
        for (String scope : scopes) {
            tallies.add(tx, name(link.state()), scope, times);
            tallies.add(tx, IMPORTED, scope, times * link.visits().imported());
        }
        visited(
                tx,
                scopes,
                times * link.visits().people(),
                times * link.visits().bots());
    }

    private static String name(LinkState state) {
        return "links-" + state;
    }
}
