package org.shortener.product.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.shortener.product.support.MysqlGroup;
import org.shortener.product.support.Server;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/**
 * {@code scripts/bench failover}: two nodes on a group of three MySQL servers, under steady load, while the
 * primary is killed and comes back as a stray, the group loses its quorum, and a node is killed. It fails if any promise is broken, and prints the gaps.
 */
final class FailoverBench {
    private static final Duration OUTAGE = Duration.ofSeconds(20);

    private FailoverBench() {}

    public static void main(String[] args) throws Exception {
        try (MysqlGroup group = new MysqlGroup()) {
            group.start();
            List<Server> nodes = Crowd.of(
                    2,
                    i -> new Server(
                            Engine.MYSQL, "serve", Map.of("DB_URL", group.url(), "BASE_URL", "https://s.example")));

            try {
                SteadyLoad load = new SteadyLoad(nodes);
                load.during(() -> breakThings(load, group, nodes.getLast()));
                load.check(group.primary());
            } finally {
                nodes.forEach(Server::kill);
            }
        }
    }

    private static void breakThings(SteadyLoad load, MysqlGroup group, Server doomed) {
        SteadyLoad.pause(Duration.ofSeconds(20));
        load.report("Warming up");
        SteadyLoad.pause(Duration.ofSeconds(20));
        load.report("Baseline, all well");

        group.killPrimary();
        SteadyLoad.pause(Duration.ofSeconds(3));
        load.awaitLinks(500);
        load.report("The primary killed");

        TestDatabase stray = group.startStray();
        long linksOnStray = stray.number("SELECT COUNT(*) FROM link");
        load.down.add(doomed);
        doomed.kill();
        doomed.start();
        doomed.http.shorten("https://example.org/beside-the-stray");
        load.down.remove(doomed);
        load.awaitLinks(500);
        load.report("A stray, a node restarted");

        group.withoutQuorum(() -> {
            long start = System.nanoTime();
            await().atMost(OUTAGE)
                    .until(() -> doomed.http.open("/health/ready").body().contains("no primary"));
            Duration noticed = Duration.ofNanos(System.nanoTime() - start);
            System.out.printf("Health showed the lost quorum after %.1f s%n", noticed.toMillis() / 1000.0);
            SteadyLoad.pause(OUTAGE.minus(noticed));
        });
        load.awaitLinks(500);
        load.report("No quorum for " + OUTAGE.toSeconds() + " s");

        load.down.add(doomed);
        doomed.kill();
        SteadyLoad.pause(Duration.ofSeconds(30));
        load.report("Then a node killed");

        assertThat(stray.number("SELECT COUNT(*) FROM link"))
                .as("links on the stray")
                .isEqualTo(linksOnStray);
        System.out.println("No link was written to the stray");
    }
}
