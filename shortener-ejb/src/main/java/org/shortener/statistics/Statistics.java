package org.shortener.statistics;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.link.LinkCounts;
import org.shortener.link.Links;
import org.shortener.link.Scope;
import org.shortener.link.Scopes;
import org.shortener.link.Visits;
import org.shortener.storage.Database;
import org.shortener.storage.Quarter;
import org.shortener.storage.Tx;

/** The service for statistics. It reads one rollup for each quarter hour that had a visit, however many links there are. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class Statistics {
    private static final int NAMES_ADDED_UP = 10_000;
    private static final int NAMES_SHOWN = 50;
    private static final int ROWS_PER_READ = 1000;

    /** Whose visits are wanted. With no owner it is all that the caller may see. */
    public record Subject(
            @Nullable String owner,
            @Nullable String domain,
            @Nullable String tag) {
        public static final Subject ALL = new Subject(null, null, null);
    }

    private record Line(Quarter quarter, long people, long bots, String detail) {}

    @Inject
    Database database;

    @Inject
    Links links;

    @Inject
    Scopes scopes;

    @Inject
    LinkCounts counts;

    public Figures ofLink(Caller caller, long linkId, Window window) {
        long imported = links.get(caller, linkId).importedVisits();
        return database.read(tx -> read(tx, "detail FROM link_rollup WHERE link_id = ?", linkId, window, imported));
    }

    public Figures of(Caller caller, Subject subject, Window window) {
        return ofScope(caller, subject, window, "detail");
    }

    /** Only the visits over time, which is quicker. */
    public List<Figures.Point> series(Caller caller, Window window) {
        return ofScope(caller, Subject.ALL, window, "''").series();
    }

    /** The visits of all time to the links that the caller may see. */
    public Visits allTime(Caller caller) {
        return database.read(tx -> counts.visits(tx, scopes.of(tx, caller, null, null, null)));
    }

    private Figures ofScope(Caller caller, Subject subject, Window window, String detail) {
        return database.read(tx -> {
            Scope scope = scopes.of(tx, caller, subject.owner(), subject.domain(), subject.tag());
            return read(
                    tx,
                    detail + " FROM scope_rollup WHERE scope = ?",
                    scope.key(),
                    window,
                    counts.visits(tx, scope).imported());
        });
    }

    private static Figures read(Tx tx, String source, Object key, Window window, long imported) {
        NavigableMap<Instant, Figures.Point> series = new TreeMap<>();
        window.starts().forEach(start -> series.put(start.toInstant(), new Figures.Point(start, 0, 0)));
        Rollup sum = new Rollup(NAMES_ADDED_UP);
        for (long next = Quarter.of(window.from()).number(); ; ) {
            List<Line> lines = tx.list(
                    row -> new Line(new Quarter(row.getLong(1)), row.getLong(2), row.getLong(3), row.getString(4)),
                    "SELECT quarter, people, bots, " + source
                            + " AND quarter >= ? AND quarter < ? ORDER BY quarter LIMIT " + ROWS_PER_READ,
                    key,
                    next,
                    Quarter.of(window.to()).number());
            for (Line line : lines) {
                sum.add(line.people(), line.bots(), line.detail(), 1);
                series.computeIfPresent(
                        series.floorKey(line.quarter().start()),
                        (start, point) -> new Figures.Point(
                                point.start(), point.visits() + line.people(), point.botVisits() + line.bots()));
            }
            if (lines.size() < ROWS_PER_READ) {
                return new Figures(
                        window, sum.people(), sum.bots(), imported, List.copyOf(series.values()), breakdowns(sum));
            }
            next = lines.getLast().quarter().number() + 1;
        }
    }

    private static Map<Dimension, List<Figures.Share>> breakdowns(Rollup sum) {
        Map<Dimension, List<Figures.Share>> breakdowns = new EnumMap<>(Dimension.class);
        for (Dimension dimension : Dimension.values()) {
            List<Figures.Share> shares = new ArrayList<>();
            sum.top(dimension, NAMES_SHOWN).forEach((name, visits) -> shares.add(new Figures.Share(name, visits)));
            long rest = sum.people()
                    - shares.stream().mapToLong(Figures.Share::visits).sum();
            if (rest > 0) {
                shares.add(new Figures.Share(Dimension.OTHER, rest));
            }
            breakdowns.put(dimension, shares);
        }
        return breakdowns;
    }
}
