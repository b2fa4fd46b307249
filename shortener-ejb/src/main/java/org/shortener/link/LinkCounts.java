package org.shortener.link;

import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.storage.Tallies;
import org.shortener.storage.Tx;

/** The kept counts of links: how many are in each state, and creates and visits over time, in all and by owner. */
@Component
public class LinkCounts {
    static final String CREATED = "created";
    static final String VISITS = "visits";

    private final Tallies tallies;

    @Inject
    LinkCounts(Tallies tallies) {
        this.tallies = tallies;
    }

    public long live(Tx tx) {
        return inState(tx, State.ACTIVE, null) + inState(tx, State.INACTIVE, null);
    }

    long all(Tx tx, long ownerId) {
        return Stream.of(State.values())
                .mapToLong(state -> inState(tx, state, ownerId))
                .sum();
    }

    /** One owner's links, or everybody's for null. */
    long inState(Tx tx, State state, @Nullable Long ownerId) {
        return tallies.total(tx, name(state), subject(ownerId));
    }

    SortedMap<LocalDate, Long> byDay(
            Tx tx, String name, @Nullable Long ownerId, LocalDate first, LocalDate last, ZoneId zone) {
        return tallies.byDay(tx, name, subject(ownerId), first, last, zone);
    }

    void created(Tx tx, Link link) {
        for (String subject : subjects(link.ownerId)) {
            tallies.add(tx, name(link.state), subject, 1);
            tallies.addAt(tx, CREATED, subject, link.createdAt, 1);
        }
    }

    void moved(Tx tx, Link link, State from) {
        for (String subject : subjects(link.ownerId)) {
            tallies.add(tx, name(from), subject, -1);
            tallies.add(tx, name(link.state), subject, 1);
        }
    }

    void visited(Tx tx, @Nullable Long ownerId, Instant at, long visits) {
        subjects(ownerId).forEach(subject -> tallies.addAt(tx, VISITS, subject, at, visits));
    }

    private static String name(State state) {
        return "links-" + state;
    }

    private static String subject(@Nullable Long ownerId) {
        return ownerId == null ? Tallies.ALL : ownerId.toString();
    }

    private static List<String> subjects(@Nullable Long ownerId) {
        return ownerId == null ? List.of(Tallies.ALL) : List.of(Tallies.ALL, subject(ownerId));
    }
}
