package org.shortener.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.shortener.access.Caller;
import org.shortener.account.ApiKeyAuthenticator;
import org.shortener.code.Base62;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.node.TestNode;
import org.shortener.pool.RegionService;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.pool.region.RegionEdit;
import org.shortener.settings.CodeStrategy;
import org.shortener.storage.Database;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;
import org.shortener.testing.NaiveCreator;
import org.shortener.testing.Pools;
import org.shortener.testing.TestDatabase;

/**
 * {@code scripts/bench strategies}: 32 threads call the create service on MySQL, with no HTTP in between, because the naive
 * way is not in the product. Each case has a new database. In the half-full one, half of all codes of five characters are
 * registered, and the region does not know it, so its codes do not grow.
 */
final class StrategiesBench {
    private static final int CLIENTS = 32;
    private static final int EACH = 500;
    private static final int HALF_OF_THE_SPACE = 62 * 62 * 62 / 2;

    private record Result(double rate, double p99Millis, double statements, double retries) {}

    private StrategiesBench() {}

    public static void main(String[] args) throws SQLException {
        List<String> ways = Stream.concat(
                        Stream.of("naive"), Stream.of(CodeStrategy.values()).map(CodeStrategy::toString))
                .toList();
        ways.forEach(way -> measure(way, false)); // For the JIT.
        System.out.println(
                "| Strategy | Space | Creates a second | p99, ms | Statements a create | Retries a create |\n|---|---|--:|--:|--:|--:|");
        for (String way : ways) {
            for (boolean halfFull : List.of(false, true)) {
                Result result = measure(way, halfFull);
                System.out.printf(
                        "| %s | %s | %,.0f | %.0f | %.2f | %.3f |%n",
                        way,
                        halfFull ? "half full" : "empty",
                        result.rate(),
                        result.p99Millis(),
                        result.statements(),
                        result.retries());
            }
        }
        KeyShapes.run();
    }

    private static Result measure(String way, boolean halfFull) {
        TestDatabase database = TestDatabase.create(Engine.MYSQL);
        boolean naive = way.equals("naive");
        try (TestNode node = new TestNode(database, TestNode.START, Map.of("code.strategy", naive ? "local" : way));
                HikariDataSource pool = Pools.of(database);
                ScheduledExecutorService timers = Executors.newSingleThreadScheduledExecutor()) {
            Caller caller = node.get(ApiKeyAuthenticator.class).callerOf(TestNode.ADMIN_KEY);
            if (halfFull) {
                node.get(RegionService.class).edit(caller, "u1", new RegionEdit(null, null, null, 2, 5));
                fillHalf(node);
            }
            nanny(node);
            Future<?> looking = timers.scheduleWithFixedDelay(() -> nanny(node), 200, 200, TimeUnit.MILLISECONDS);
            LinkCreationService creation = node.get(LinkCreationService.class);
            NaiveCreator baseline = new NaiveCreator(pool);
            pool.setMaximumPoolSize(CLIENTS);
            Consumer<String> create = naive
                    ? url -> baseline.create(url, halfFull ? 3 : 5)
                    : url -> creation.shorten(caller, LinkRequest.to(url));

            long statements = statements(database);
            long start = System.nanoTime();
            long[] times = Crowd.of(CLIENTS, client -> timeEach(client, create)).stream()
                    .flatMapToLong(LongStream::of)
                    .sorted()
                    .toArray();
            double seconds = (System.nanoTime() - start) / 1e9;
            assertThat(looking.cancel(false)).as("the nanny was still alive").isTrue();
            double perCreate = (statements(database) - statements) / (double) times.length;
            assertThat(database.number("SELECT COUNT(DISTINCT code) FROM link")).isEqualTo(times.length);
            return new Result(
                    times.length / seconds,
                    times[times.length * 99 / 100] / 1e6,
                    perCreate,
                    (naive ? baseline.retries.doubleValue() : retries(node)) / times.length);
        }
    }

    private static long[] timeEach(int client, Consumer<String> create) {
        return IntStream.range(0, EACH)
                .mapToLong(i -> {
                    long start = System.nanoTime();
                    create.accept("https://www.example.com/articles/a-title-of-an-ordinary-length/" + client + "/" + i);
                    return System.nanoTime() - start;
                })
                .toArray();
    }

    /** The nanny's work, whose statements count too. */
    private static void nanny(TestNode node) {
        Database database = node.get(Database.class);
        PoolRefiller refill = node.get(PoolRefiller.class);
        database.read(refill::levels).stream().filter(PoolRefiller.Level::isLow).forEach(level -> {
            for (int missing = level.missing(); missing > 0; ) {
                missing -= database.write(tx -> refill.add(tx, level.config().region(), 1000))
                        .fresh();
            }
        });
    }

    private static void fillHalf(TestNode node) {
        List<List<Object>> rows = Stream.generate(() -> "u1" + Base62.random(3))
                .distinct()
                .limit(HALF_OF_THE_SPACE)
                .sorted()
                .map(code -> List.<Object>of(code, 1, 0, "HELD", 1))
                .toList();
        node.get(Database.class).run(tx -> tx.insert("INSERT INTO code_registry", rows, ""));
    }

    private static long statements(TestDatabase database) {
        return Long.parseLong(
                database.query("SHOW GLOBAL STATUS LIKE 'Questions'").getFirst().replaceAll("\\D", ""));
    }

    private static double retries(TestNode node) {
        return node.get(PrometheusRegistry.class).scrape().stream()
                .filter(metric -> metric.getMetadata().getName().equals("shortener_code_retries"))
                .mapToDouble(metric -> ((io.prometheus.metrics.model.snapshots.CounterSnapshot) metric)
                        .getDataPoints()
                        .getFirst()
                        .getValue())
                .findFirst()
                .orElseThrow();
    }
}
