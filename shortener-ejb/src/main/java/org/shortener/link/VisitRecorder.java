package org.shortener.link;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;
import org.shortener.target.BlockList;

/** Writes visits to links. A visit to an active link with no limit changes counts only; any other may change the link's state. */
@Component
public class VisitRecorder {
    /** What a request got, and the link after it. */
    public record Served(VisitOutcome outcome, CachedLink destination) {}

    /** A locked link: the scopes that its visits count for, and whether it may keep no detail of them. */
    public record Filing(List<String> scopes, boolean erased) {}

    private record Locked(long id, boolean plain, Group group, boolean erased) {}

    /** Links that are in the same scopes. */
    private record Group(
            @Nullable Long ownerId, long domainId, @Nullable String tags) {
        List<String> scopes() {
            return CountingScope.keysOf(ownerId, domainId, Tags.stored(tags).names());
        }
    }

    private record Alike(long people, long bots, long second) {}

    private final LinkEditor editor;
    private final LinkCounts counts;
    private final BlockList blocks;

    @Inject
    VisitRecorder(LinkEditor editor, LinkCounts counts, BlockList blocks) {
        this.editor = editor;
        this.counts = counts;
        this.blocks = blocks;
    }

    /** Locks the links, writes the uses that some of them have, and says for each that exists where its visits count. */
    public Map<Long, Filing> record(Tx tx, Collection<Long> linkIds, Map<Long, VisitDelta> uses) {
        Map<Long, Filing> filings = new HashMap<>();
        Map<Group, List<String>> scopes = new HashMap<>();
        Map<Group, VisitDelta> sums = new HashMap<>();
        Map<Alike, Map<Long, VisitDelta>> alike = new HashMap<>();
        List<Long> others = new ArrayList<>();
        for (Locked link : lock(tx, linkIds)) {
            filings.put(link.id(), new Filing(scopes.computeIfAbsent(link.group(), Group::scopes), link.erased()));
            VisitDelta use = uses.get(link.id());
            if (use != null && !link.plain()) {
                others.add(link.id());
            } else if (use != null && use.hasVisits()) {
                sums.merge(link.group(), use, VisitDelta::plus);
                alike.computeIfAbsent(
                                new Alike(use.people(), use.bots(), use.at().getEpochSecond()), key -> new HashMap<>())
                        .put(link.id(), use);
            }
        }
        sums.forEach((group, sum) -> counts.visited(tx, group.scopes(), sum.people(), sum.bots()));
        alike.forEach((each, members) -> addVisits(tx, each, members));
        editor.change(tx, others, link -> link.used(requireNonNull(uses.get(link.link().id))));
        return filings;
    }

    /**
     * Decides one request under the link's lock and writes it at once, which is what makes a visit limit exact.
     *
     * @param known the link as the visitor was let in to it
     * @return nothing if the code now belongs to another link, or the link has been given other guards
     */
    public Optional<Served> recordNow(Tx tx, CachedLink known, VisitDelta visit) {
        return editor
                .change(tx, List.of(known.linkId()), locked -> {
                    Link link = locked.link();
                    if (!locked.hasItsCode() || !link.options().equals(known.options())) {
                        return Optional.<Served>empty();
                    }
                    VisitOutcome outcome = link.destination().outcome(visit.at(), blocks);
                    if (outcome == VisitOutcome.DELETED) {
                        locked.used(VisitDelta.ask(visit.at()));
                    } else if (outcome == VisitOutcome.REDIRECTS
                            && known.gate().state().isLive()) {
                        locked.used(visit);
                    } else if (outcome == VisitOutcome.REDIRECTS) {
                        // It has been restored, and the visitor has passed none of its guards.
                        return Optional.<Served>empty();
                    }
                    return Optional.of(new Served(outcome, link.destination()));
                })
                .stream()
                .findFirst()
                .flatMap(served -> served);
    }

    private static List<Locked> lock(Tx tx, Collection<Long> ids) {
        return tx.list(
                row -> new Locked(
                        row.getLong(1),
                        row.getBoolean(2),
                        new Group(RowMapper.optionalLong(row, 3), row.getLong(4), row.getString(5)),
                        row.getBoolean(6)),
                "SELECT id, state = ? AND max_visits IS NULL, owner_id, domain_id, tags, url IS NULL FROM link"
                        + tx.dialect().byKey() + " WHERE id IN (?) ORDER BY id"
                        + tx.dialect().forUpdate(),
                LinkState.ACTIVE,
                ids);
    }

    /** Links with as many visits in the same second share a statement, and the latest of their times. */
    private static void addVisits(Tx tx, Alike each, Map<Long, VisitDelta> links) {
        Instant at = links.values().stream()
                .map(VisitDelta::at)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        tx.update(
                ("UPDATE link SET visits = visits + ?, bot_visits = bot_visits + ?, since = %s(since, ?),"
                                + " last_visit_at = %<s(COALESCE(last_visit_at, 0), ?) WHERE id IN (?)")
                        .formatted(tx.dialect().greatest()),
                each.people(),
                each.bots(),
                at,
                at,
                links.keySet());
    }
}
