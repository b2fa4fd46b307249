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
import org.shortener.link.CountingScope;
import org.shortener.link.VisitCounts;
import org.shortener.link.count.LinkCounts;
import org.shortener.link.count.ScopeResolver;
import org.shortener.link.query.LinkQueryService;
import org.shortener.storage.Database;
import org.shortener.storage.QuarterHour;
import org.shortener.storage.Tx;

/** The service for statistics. It reads one rollup for each quarter hour that had a visit, however many links there are. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class StatisticsService {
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

    private record Line(QuarterHour quarter, long people, long bots, String detail) {}

    @Inject
    Database database;

    @Inject
    LinkQueryService links;

    @Inject
    ScopeResolver scopes;

    @Inject
    LinkCounts counts;

    public VisitStatistics ofLink(Caller caller, long linkId, TimeWindow window) {
        long imported = links.get(caller, linkId).importedVisits();
        return database.read(tx -> read(tx, "detail FROM link_rollup WHERE link_id = ?", linkId, window, imported));
    }

    public VisitStatistics of(Caller caller, Subject subject, TimeWindow window) {
        return ofScope(caller, subject, window, "detail");
    }

    /** Only the visits over time, which is quicker. */
    public List<VisitStatistics.Point> series(Caller caller, TimeWindow window) {
        return ofScope(caller, Subject.ALL, window, "''").series();
    }

    /** The visits of all time to the links that the caller may see. */
    public VisitCounts allTime(Caller caller) {
        return database.read(tx -> counts.visits(tx, scopes.of(tx, caller, null, null, null)));
    }

    private VisitStatistics ofScope(Caller caller, Subject subject, TimeWindow window, String detail) {
        return database.read(tx -> {
            CountingScope scope = scopes.of(tx, caller, subject.owner(), subject.domain(), subject.tag());
            return read(
                    tx,
                    detail + " FROM scope_rollup WHERE scope = ?",
                    scope.key(),
                    window,
                    counts.visits(tx, scope).imported());
        });
    }

    private static VisitStatistics read(Tx tx, String source, Object key, TimeWindow window, long imported) {
        NavigableMap<Instant, VisitStatistics.Point> series = new TreeMap<>();
        window.starts().forEach(start -> series.put(start.toInstant(), new VisitStatistics.Point(start, 0, 0)));
        Rollup sum = new Rollup(NAMES_ADDED_UP);
        for (long next = QuarterHour.of(window.from()).number(); ; ) {
            List<Line> lines = tx.list(
                    row -> new Line(new QuarterHour(row.getLong(1)), row.getLong(2), row.getLong(3), row.getString(4)),
                    "SELECT quarter, people, bots, " + source
                            + " AND quarter >= ? AND quarter < ? ORDER BY quarter LIMIT " + ROWS_PER_READ,
                    key,
                    next,
                    QuarterHour.of(window.to()).number());
            for (Line line : lines) {
                sum.add(line.people(), line.bots(), line.detail(), 1);
                series.computeIfPresent(
                        series.floorKey(line.quarter().start()),
                        (start, point) -> new VisitStatistics.Point(
                                point.start(), point.visits() + line.people(), point.botVisits() + line.bots()));
            }
            if (lines.size() < ROWS_PER_READ) {
                return new VisitStatistics(
                        window, sum.people(), sum.bots(), imported, List.copyOf(series.values()), breakdowns(sum));
            }
            next = lines.getLast().quarter().number() + 1;
        }
    }

    private static Map<Dimension, List<VisitStatistics.Share>> breakdowns(Rollup sum) {
        Map<Dimension, List<VisitStatistics.Share>> breakdowns = new EnumMap<>(Dimension.class);
        for (Dimension dimension : Dimension.values()) {
            List<VisitStatistics.Share> shares = new ArrayList<>();
            sum.top(dimension, NAMES_SHOWN)
                    .forEach((name, visits) -> shares.add(new VisitStatistics.Share(name, visits)));
            long rest = sum.people()
                    - shares.stream().mapToLong(VisitStatistics.Share::visits).sum();
            if (rest > 0) {
                shares.add(new VisitStatistics.Share(Dimension.OTHER, rest));
            }
            breakdowns.put(dimension, shares);
        }
        return breakdowns;
    }
}
