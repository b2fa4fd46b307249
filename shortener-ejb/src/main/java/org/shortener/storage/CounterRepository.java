package org.shortener.storage;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.shortener.platform.Component;

/**
 * The table {@code tally}: counters that are incremented in the transaction of the change, so that nothing has to
 * count a table. A counter has a name and a subject, such as a region, and covers either all time or one {@link
 * QuarterHour}. It is sharded: each node adds to two rows of its own in turn, so a transaction rarely waits for
 * another's commit.
 *
 * <p>All of it is SQL: every create upserts here, and reads are sums over shards, not rows.
 */
@Component
public class CounterRepository {

    private static final long ALL_TIME = 0;

    private final AtomicInteger writeCount = new AtomicInteger();
    private volatile int firstShard;

    private record Key(String name, String subject, long period) {
        static final Comparator<Key> ORDER =
                Comparator.comparing(Key::name).thenComparing(Key::subject).thenComparingLong(Key::period);
    }

    private final class PendingIncrements implements Tx.Deferred {
        final Map<Key, Long> amounts = new HashMap<>();

        @Override
        public void write(Tx tx) {
            int shard = firstShard + (writeCount.getAndIncrement() & 1);
            List<List<Object>> rows = amounts.entrySet().stream()
                    .filter(entry -> entry.getValue() != 0)
                    .sorted(Map.Entry.comparingByKey(Key.ORDER))
                    .map(entry -> row(entry.getKey(), shard, entry.getValue()))
                    .toList();
            tx.insert(
                    "INSERT INTO tally (name, subject, period, shard, amount)",
                    rows,
                    tx.dialect().onConflict("name, subject, period, shard", "amount = amount + excluded.amount"));
        }

        private List<Object> row(Key key, int shard, long amount) {
            return List.of(key.name(), key.subject(), key.period(), shard, amount);
        }
    }

    /** Nodes with different machine ids, up to 16 of them, never wait for each other here. */
    public void useShardsOf(int machine) {
        firstShard = machine % 16 * 2;
    }

    public void add(Tx tx, String name, String subject, long amount) {
        add(tx, new Key(name, subject, ALL_TIME), amount);
    }

    public void addAt(Tx tx, String name, String subject, Instant at, long amount) {
        add(tx, new Key(name, subject, QuarterHour.of(at).number()), amount);
    }

    private void add(Tx tx, Key key, long amount) {
        if (amount != 0) {
            tx.deferred(Tx.Phase.COUNTERS, PendingIncrements.class, PendingIncrements::new)
                    .amounts
                    .merge(key, amount, Long::sum);
        }
    }

    public long total(Tx tx, String name, String subject) {
        return tx.number(
                "SELECT SUM(amount) FROM tally WHERE name = ? AND subject = ? AND period = ?", name, subject, ALL_TIME);
    }

    /** The totals of several counts for several subjects, by the name and the subject with a space between them. */
    public Map<String, Long> totals(Tx tx, Collection<String> names, Collection<String> subjects) {
        return tx
                .list(
                        row -> Map.entry(row.getString(1) + " " + row.getString(2), row.getLong(3)),
                        "SELECT name, subject, SUM(amount) FROM tally WHERE name IN (?) AND subject IN (?) AND period = ? GROUP BY name, subject",
                        names,
                        subjects,
                        ALL_TIME)
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The amount since the start of the quarter hour that has this instant in it. */
    public long since(Tx tx, String name, String subject, Instant start) {
        return tx.number(
                "SELECT SUM(amount) FROM tally WHERE name = ? AND subject = ? AND period >= ?",
                name,
                subject,
                QuarterHour.of(start).number());
    }

    /** The amounts of each day from {@code first} to {@code last} in the zone, with zero for a day that has none. */
    public SortedMap<LocalDate, Long> byDay(
            Tx tx, String name, String subject, LocalDate first, LocalDate last, ZoneId zone) {
        SortedMap<LocalDate, Long> days = new TreeMap<>();
        first.datesUntil(last.plusDays(1)).forEach(day -> days.put(day, 0L));
        tx.list(
                        row -> Map.entry(new QuarterHour(row.getLong(1)).start(), row.getLong(2)),
                        "SELECT period, amount FROM tally WHERE name = ? AND subject = ? AND period >= ? AND period < ?",
                        name,
                        subject,
                        QuarterHour.of(first.atStartOfDay(zone).toInstant()).number(),
                        QuarterHour.of(last.plusDays(1).atStartOfDay(zone).toInstant())
                                .number())
                .forEach(entry -> days.merge(LocalDate.ofInstant(entry.getKey(), zone), entry.getValue(), Long::sum));
        return days;
    }
}
