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

    /** Reads a page of one link's or one scope's rollups, oldest first. */
    private interface RollupReader {
        List<StoredRollup> read(QuarterHour from, QuarterHour to);
    }

    @Inject
    Database database;

    @Inject
    LinkQueryService links;

    @Inject
    ScopeResolver scopes;

    @Inject
    LinkCounts counts;

    @Inject
    LinkRollupRepository linkRollups;

    @Inject
    ScopeRollupRepository scopeRollups;

    public VisitStatistics ofLink(Caller caller, long linkId, TimeWindow window) {
        long imported = links.get(caller, linkId).importedVisits();
        return database.read(tx ->
                addUp((from, to) -> linkRollups.findBetween(tx, linkId, from, to, ROWS_PER_READ), window, imported));
    }

    public VisitStatistics of(Caller caller, Subject subject, TimeWindow window) {
        return ofScope(caller, subject, window, true);
    }

    /** Only the visits over time, which is quicker. */
    public List<VisitStatistics.Point> series(Caller caller, TimeWindow window) {
        return ofScope(caller, Subject.ALL, window, false).series();
    }

    /** The visits of all time to the links that the caller may see. */
    public VisitCounts allTime(Caller caller) {
        return database.read(tx -> counts.visits(tx, scopes.of(tx, caller, null, null, null)));
    }

    private VisitStatistics ofScope(Caller caller, Subject subject, TimeWindow window, boolean withBreakdowns) {
        return database.read(tx -> {
            CountingScope scope = scopes.of(tx, caller, subject.owner(), subject.domain(), subject.tag());
            return addUp(
                    (from, to) -> scopeRollups.findBetween(tx, scope.key(), from, to, withBreakdowns, ROWS_PER_READ),
                    window,
                    counts.visits(tx, scope).imported());
        });
    }

    private static VisitStatistics addUp(RollupReader reader, TimeWindow window, long imported) {
        NavigableMap<Instant, VisitStatistics.Point> series = new TreeMap<>();
        window.starts().forEach(start -> series.put(start.toInstant(), new VisitStatistics.Point(start, 0, 0)));
        Rollup sum = new Rollup(NAMES_ADDED_UP);
        for (long next = QuarterHour.of(window.from()).number(); ; ) {
            List<StoredRollup> rows = reader.read(new QuarterHour(next), QuarterHour.of(window.to()));
            for (StoredRollup row : rows) {
                sum.add(row.people(), row.bots(), row.detail(), 1);
                series.computeIfPresent(
                        series.floorKey(row.quarter().start()),
                        (start, point) -> new VisitStatistics.Point(
                                point.start(), point.visits() + row.people(), point.botVisits() + row.bots()));
            }
            if (rows.size() < ROWS_PER_READ) {
                return new VisitStatistics(
                        window, sum.people(), sum.bots(), imported, List.copyOf(series.values()), breakdowns(sum));
            }
            next = rows.getLast().quarter().number() + 1;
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
