package org.shortener.link;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** Writes visits to links. A visit to an active link changes counts only; any other may change the link's state. */
@Component
public class LinkUse {
    private record Active(long id, @Nullable Long ownerId) {}

    private record Group(long visits, long second) {}

    private final LinkEditor editor;
    private final LinkCounts counts;

    @Inject
    LinkUse(LinkEditor editor, LinkCounts counts) {
        this.editor = editor;
        this.counts = counts;
    }

    /** Writes buffered uses, by link id. */
    public void record(Tx tx, Map<Long, Use> uses) {
        Map<Long, Use> rest = new HashMap<>(uses);
        Map<Group, Map<Long, Use>> groups = new HashMap<>();
        for (Active link : lockActive(tx, uses.keySet())) {
            Use use = requireNonNull(rest.remove(link.id()));
            if (use.visits() > 0) {
                counts.visited(tx, link.ownerId(), use.at(), use.visits());
                groups.computeIfAbsent(new Group(use.visits(), use.at().getEpochSecond()), group -> new HashMap<>())
                        .put(link.id(), use);
            }
        }
        groups.forEach((group, members) -> addVisits(tx, group.visits(), members));
        editor.change(tx, rest.keySet(), link -> apply(tx, link, requireNonNull(rest.get(link.link().id))));
    }

    /**
     * Writes one request at once, as a visit or an ask by what the link is at this moment.
     *
     * @return the link after that, or nothing if its code now belongs to another link
     */
    public Optional<Destination> recordNow(Tx tx, long linkId, Instant at) {
        return editor.change(tx, List.of(linkId), link -> {
                    if (!link.hasItsCode()) {
                        return Optional.<Destination>empty();
                    }
                    Outcome outcome = link.link().gate().at(at);
                    Use use = new Use(outcome == Outcome.REDIRECTS ? 1 : 0, outcome == Outcome.DELETED ? 1 : 0, at);
                    return Optional.of(apply(tx, link, use));
                })
                .getFirst();
    }

    private Destination apply(Tx tx, LockedLink link, Use use) {
        if (use.visits() > 0) {
            counts.visited(tx, link.link().ownerId, use.at(), use.visits());
            link.visited(use.visits(), use.at());
        }
        if (use.asks() > 0) {
            link.asked(use.asks(), use.at());
        }
        return link.link().destination();
    }

    private static List<Active> lockActive(Tx tx, Set<Long> ids) {
        return tx.list(
                row -> new Active(row.getLong(1), row.getObject(2) == null ? null : row.getLong(2)),
                "SELECT id, owner_id FROM link" + tx.dialect().byKey() + " WHERE id IN (?) AND state = ? ORDER BY id"
                        + tx.dialect().forUpdate(),
                ids,
                State.ACTIVE);
    }

    /** Links with as many visits in the same second share a statement, and the latest of their times. */
    private static void addVisits(Tx tx, long visits, Map<Long, Use> links) {
        Instant at = links.values().stream()
                .map(Use::at)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        tx.update(
                ("UPDATE link SET visits = visits + ?, since = %s(since, ?),"
                                + " last_visit_at = %<s(COALESCE(last_visit_at, 0), ?) WHERE id IN (?)")
                        .formatted(tx.dialect().greatest()),
                visits,
                at,
                at,
                links.keySet());
    }
}
