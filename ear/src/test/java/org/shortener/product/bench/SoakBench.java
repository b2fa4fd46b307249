package org.shortener.product.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.shortener.product.support.Server;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;

/** {@code scripts/bench soak}: 1,000 creates and 2,000 redirects a second together for ten minutes, with reclamation running. */
final class SoakBench {
    private static final int SECONDS = Integer.getInteger("seconds", 600);
    private static final int WARM_UP = 120;
    private static final int DUE_EACH_TIME = 10_000;
    private static final int IDLE_LINKS = Math.ceilDiv(WARM_UP + SECONDS, 30) * DUE_EACH_TIME;

    private final Server server = new Server(Engine.MYSQL, "serve", Map.of());
    private final Ledger ledger = new Ledger(server);
    private final List<Long> heap = new ArrayList<>();
    private long reclaimed;
    private int groupSteps;

    public static void main(String[] args) {
        SoakBench bench = new SoakBench();
        try {
            bench.run();
        } finally {
            bench.server.kill();
        }
    }

    private void run() {
        ledger.growTo(IDLE_LINKS + 10_000);
        List<String> ids = server.database.query("SELECT id FROM link ORDER BY id");
        Load visits = Load.visits(server.database.query("SELECT code FROM link ORDER BY id DESC LIMIT 10000"))
                .pacedAt(2000);
        Crowd.of(3, i -> i < 2 ? send(i, visits, WARM_UP) : reclaim(ids, WARM_UP));
        reclaimed = 0;
        heap.clear();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> server.http.get("/regions/u1").json().getInt("poolSize") >= 5000);
        long fallbacksBefore = ledger.metric("pool_fallbacks_total");

        List<Load.Result> runs = Crowd.of(3, i -> i < 2 ? send(i, visits, SECONDS) : reclaim(ids, SECONDS));
        System.out.printf(
                "For %d s: %,.0f creates a second (p99 %.0f ms) and %,.0f redirects (p99 %.1f ms), with no error%n",
                SECONDS,
                runs.get(0).rate(),
                runs.get(0).p99Millis(),
                runs.get(1).rate(),
                runs.get(1).p99Millis());
        System.out.printf(
                "Reclamation took %,d steps meanwhile. Fall-backs from the pool: %,d. Live heap, by the minute: %s MB%n",
                reclaimed, ledger.metric("pool_fallbacks_total") - fallbacksBefore, heap);
        ledger.check();
        SpeedBench.floor("Creates to the 1,000 that were offered", runs.get(0).rate() / 1000, 0.995);
        SpeedBench.floor("Redirects to the 2,000", runs.get(1).rate() / 2000, 0.995);
    }

    private Load.Result send(int kind, Load visits, int seconds) {
        return kind == 0
                ? ledger.created(Load.creates(1).pacedAt(1000).run(server.port, 32, seconds), 1)
                : ledger.visited(visits.run(server.port, 32, seconds));
    }

    /** Every ten seconds some links are made a year older, and a run takes them one step on. Each group takes all three. */
    private Load.Result reclaim(List<String> ids, int seconds) {
        long start = System.nanoTime();
        for (int round = 0; round < seconds / 10; round++) {
            int first = groupSteps++ / 3 * DUE_EACH_TIME;
            server.database.execute("UPDATE link SET since = since - 31536000000 WHERE id BETWEEN " + ids.get(first)
                    + " AND " + ids.get(first + DUE_EACH_TIME - 1));
            JsonObject run = server.http.run("reclamation");
            assertThat(run.getString("status")).isEqualTo("completed");
            reclaimed += run.getJsonObject("counts").values().stream()
                    .mapToLong(count -> Long.parseLong(count.toString()))
                    .sum();
            if (round % 6 == 5) {
                heap.add(ledger.liveMegabytes());
            }
            LockSupport.parkNanos(start + Duration.ofSeconds(10L * (round + 1)).toNanos() - System.nanoTime());
        }
        return null;
    }
}
