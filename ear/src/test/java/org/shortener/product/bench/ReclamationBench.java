package org.shortener.product.bench;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.shortener.product.support.Http;
import org.shortener.product.support.Server;
import org.shortener.testing.Engine;

/** {@code scripts/bench reclamation}: the packaged product on MySQL, in its default heap of 512 MB. */
final class ReclamationBench {
    private static final int LINKS = Integer.getInteger("links", 1_000_000);

    private final Server server = new Server(Engine.MYSQL, "serve", Map.of());
    private final Http http = server.http;
    private final Ledger ledger = new Ledger(server);

    public static void main(String[] args) {
        ReclamationBench bench = new ReclamationBench();
        try {
            bench.run();
        } finally {
            bench.server.kill();
        }
    }

    private void run() {
        growTo(LINKS / 10);
        System.out.println("Warming up:");
        reclaim("CRC32(id) % 10 = 2");
        nothingDue();
        growTo(LINKS);
        nothingDue();
        sizes();
        reclaim("CRC32(id) % 10 = 0");
        baseline();
        System.out.printf("integrity found nothing in %.0f s%n", Ledger.seconds(Ledger.assertIntegrity(http)));
    }

    /** Takes a tenth of the links, spread over the whole table, through each step by making them a year older before it. */
    private void reclaim(String tenth) {
        long due = server.database.number("SELECT COUNT(*) FROM link WHERE " + tenth);
        for (String count : List.of("inactivated", "deleted", "released")) {
            server.database.execute("UPDATE link SET since = since - 31536000000 WHERE " + tenth);
            // MySQL cleans up after that statement in the background, which is the benchmark's work and not the job's.
            LockSupport.parkNanos(Duration.ofMillis(due / 12).toNanos());
            JsonObject run = http.run("reclamation");
            assertThat(run.getJsonObject("counts").getInt(count))
                    .as(run.toString())
                    .isEqualTo(due);
            System.out.printf(
                    "%,d of %,d links %s in %.1f s: %,.0f a second%n",
                    due, ledger.links(), count, Ledger.seconds(run), due / Ledger.seconds(run));
        }
    }

    private void growTo(int links) {
        long start = System.nanoTime();
        long from = ledger.links();
        ledger.growTo(links);
        System.out.printf(
                "%,d links, made in bulk by one client at %,.0f a second%n",
                ledger.links(), (ledger.links() - from) * 1e9 / (System.nanoTime() - start));
    }

    private void nothingDue() {
        double[] times = IntStream.range(0, 31)
                .mapToDouble(i -> Ledger.seconds(http.run("reclamation")))
                .skip(10)
                .sorted()
                .toArray();
        System.out.printf(
                "A run with nothing due at %,d links: %.0f ms (median of %d)%n",
                ledger.links(), 1000 * times[times.length / 2], times.length);
    }

    private void sizes() {
        for (String table : List.of("link", "audit_event", "code_registry")) {
            System.out.printf(
                    "  %s with its indexes: %d bytes a link%n", table, ledger.bytesOf(table) / ledger.links());
        }
    }

    private void baseline() {
        List<String> ids =
                server.database.query("SELECT id FROM link WHERE state = 'ACTIVE' AND CRC32(id) % 10 = 1 LIMIT 6000");
        ids.subList(0, 3000)
                .forEach(id -> http.api("DELETE", "/links/" + id, "").expect(204));
        long start = System.nanoTime();
        ids.subList(3000, 6000)
                .forEach(id -> http.api("DELETE", "/links/" + id, "").expect(204));
        System.out.printf(
                "Baseline, a script that deletes links one at a time through the API: %,.0f a second%n",
                3000 * 1e9 / (System.nanoTime() - start));
    }
}
