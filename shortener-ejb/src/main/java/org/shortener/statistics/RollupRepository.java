package org.shortener.statistics;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.shortener.link.edit.VisitRecorder;
import org.shortener.platform.Component;
import org.shortener.storage.QuarterHour;
import org.shortener.storage.Tx;

/**
 * Writes rollups. A link's rollup notes the scopes that it is counted in. Changing it takes it out of those as it was, and
 * puts it into the link's present scopes as it now is, so one step serves new visits, new tags, a new owner and an erase.
 */
@Component
public class RollupRepository {
    /** Which of the links' rollups. */
    public record Key(long linkId, QuarterHour quarter) {}

    private record ScopeKey(String scope, long quarter) {}

    /** The rollups of one quarter that are counted in the same scopes, which are joined by spaces. */
    private record Shelf(String scopes, long quarter) {}

    private record Stored(Key key, long people, long bots, String detail, String scopes) {}

    /** Reads the rollups for a change. The caller has locked their links. */
    public Change change(Tx tx, Collection<Key> keys, Map<Long, VisitRecorder.Filing> filings) {
        Change change = new Change(tx, filings);
        keys.stream()
                .collect(groupingBy(Key::quarter, mapping(Key::linkId, toList())))
                .forEach((quarter, links) -> tx.list(
                                row -> new Stored(
                                        new Key(row.getLong(1), quarter),
                                        row.getLong(2),
                                        row.getLong(3),
                                        row.getString(4),
                                        row.getString(5)),
                                "SELECT link_id, people, bots, detail, scopes FROM link_rollup WHERE link_id IN (?) AND quarter = ?",
                                links,
                                quarter.number())
                        .forEach(change::takeOut));
        return change;
    }

    public List<Key> keysFrom(Tx tx, long linkId, QuarterHour first, int limit) {
        return tx.list(
                row -> new Key(linkId, new QuarterHour(row.getLong(1))),
                "SELECT quarter FROM link_rollup WHERE link_id = ? AND quarter >= ? ORDER BY quarter LIMIT " + limit,
                linkId,
                first.number());
    }

    /** A change to some links' rollups, within one transaction. */
    public static final class Change {
        private final Tx tx;
        private final Map<Long, VisitRecorder.Filing> filings;
        private final Map<Key, Rollup> rollups = new LinkedHashMap<>();
        private final Map<Shelf, Rollup> differences = new HashMap<>();

        private Change(Tx tx, Map<Long, VisitRecorder.Filing> filings) {
            this.tx = tx;
            this.filings = filings;
        }

        /** One of the rollups that were asked for, to add to. */
        public Rollup of(Key key) {
            return rollups.computeIfAbsent(key, fresh -> new Rollup(Rollup.STORED_NAMES));
        }

        public void write() {
            List<List<Object>> rows = new ArrayList<>();
            rollups.forEach((key, rollup) -> {
                VisitRecorder.Filing filing = requireNonNull(filings.get(key.linkId()));
                if (filing.erased()) {
                    rollup.forgetNames();
                }
                String scopes = String.join(" ", filing.scopes());
                difference(scopes, key).add(rollup);
                rows.add(List.of(
                        key.linkId(), key.quarter().number(), rollup.people(), rollup.bots(), rollup.detail(), scopes));
            });
            tx.insert(
                    "INSERT INTO link_rollup (link_id, quarter, people, bots, detail, scopes)",
                    rows,
                    tx.dialect()
                            .onConflict(
                                    "link_id, quarter",
                                    "people = excluded.people, bots = excluded.bots, detail = excluded.detail, scopes = excluded.scopes"));
            writeScopes();
        }

        private void takeOut(Stored stored) {
            rollups.put(stored.key(), Rollup.stored(stored.people(), stored.bots(), stored.detail()));
            difference(stored.scopes(), stored.key()).add(stored.people(), stored.bots(), stored.detail(), -1);
        }

        private Rollup difference(String scopes, Key key) {
            return differences.computeIfAbsent(
                    new Shelf(scopes, key.quarter().number()), shelf -> new Rollup(Integer.MAX_VALUE));
        }

        /** All nodes add to these rows, so they come last, and are locked in one order. */
        private void writeScopes() {
            SortedMap<ScopeKey, Rollup> changes =
                    new TreeMap<>(Comparator.comparing(ScopeKey::scope).thenComparingLong(ScopeKey::quarter));
            differences.forEach((shelf, difference) -> Stream.of(shelf.scopes().split(" ", -1))
                    .forEach(scope -> changes.computeIfAbsent(
                                    new ScopeKey(scope, shelf.quarter()), key -> new Rollup(Integer.MAX_VALUE))
                            .add(difference)));
            Map<ScopeKey, Rollup> stored = new HashMap<>();
            saveScopes(changes.keySet(), key -> new Rollup(0), "people = people");
            changes.keySet().stream()
                    .collect(groupingBy(ScopeKey::quarter, mapping(ScopeKey::scope, toList())))
                    .forEach((quarter, scopes) -> tx.list(
                                    row -> Map.entry(
                                            row.getString(1),
                                            Rollup.stored(row.getLong(2), row.getLong(3), row.getString(4))),
                                    "SELECT scope, people, bots, detail FROM scope_rollup WHERE scope IN (?) AND quarter = ?",
                                    scopes,
                                    quarter)
                            .forEach(row -> stored.put(new ScopeKey(row.getKey(), quarter), row.getValue())));
            stored.forEach((key, rollup) -> rollup.apply(requireNonNull(changes.get(key))));
            saveScopes(
                    changes.keySet(),
                    key -> requireNonNull(stored.get(key)),
                    "people = excluded.people, bots = excluded.bots, detail = excluded.detail");
        }

        private void saveScopes(Set<ScopeKey> keys, Function<ScopeKey, Rollup> content, String ifThere) {
            tx.insert(
                    "INSERT INTO scope_rollup (scope, quarter, people, bots, detail)",
                    keys.stream()
                            .map(key -> {
                                Rollup rollup = content.apply(key);
                                return List.<Object>of(
                                        key.scope(), key.quarter(), rollup.people(), rollup.bots(), rollup.detail());
                            })
                            .toList(),
                    tx.dialect().onConflict("scope, quarter", ifThere));
        }
    }
}
