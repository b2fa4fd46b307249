package org.shortener.product;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;

/**
 * {@code scripts/bench failover}: two nodes on a group of three MySQL servers, under steady load, while first the
 * primary and then a node is killed. It fails if any promise is broken, and prints the gaps.
 */
final class FailoverBench {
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

        load.down.add(doomed);
        doomed.kill();
        SteadyLoad.pause(Duration.ofSeconds(30));
        load.report("Then a node killed");
    }
}
