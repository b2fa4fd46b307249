package org.shortener.product;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/** {@code scripts/bench speed}: redirects and creates on MySQL over 32 connections, each warm and beside its baselines. */
final class SpeedBench {
    private static final int CONNECTIONS = 32;
    private static final int WARM_UP = Integer.getInteger("warmUp", 45);
    private static final int MEASURED = Integer.getInteger("seconds", 20);
    private static final int LINKS = 10_000;
    private static final int BULK = 100;

    private SpeedBench() {}

    public static void main(String[] args) throws IOException {
        Server server = new Server(Engine.MYSQL, "serve", Map.of());
        Ledger ledger = new Ledger(server);
        ledger.growTo(LINKS);
        List<String> codes = server.database.query("SELECT code FROM link ORDER BY code");
        Load spread = Load.visits(codes);

        Load.Result nginx;
        try (Baseline baseline = Baseline.nginx()) {
            nginx = show(
                    "nginx, a fixed 302",
                    spread.run(baseline.port(), CONNECTIONS, MEASURED).clean());
        }
        Load.Result bare;
        Load.Result oneByOne;
        try (Baseline baseline = Baseline.payara(sameTables(server.database))) {
            bare = show(
                    "A bare servlet, a fixed 302",
                    warm(seconds ->
                            spread.run(baseline.port(), CONNECTIONS, seconds).clean()));
            oneByOne = show(
                    "One transaction per create",
                    warm(seconds -> Load.creates(1)
                            .run(baseline.port(), CONNECTIONS, seconds)
                            .clean()));
        }

        Load.Result redirects = show("Redirects over 10,000 links", warm(visits(server, ledger, spread)));
        Load.Result hot = show(
                "Redirects to one link",
                visits(server, ledger, Load.visits(codes.subList(0, 1))).apply(MEASURED));
        // The create path is far longer than a redirect's, and the JIT needs two warm-ups for it.
        ledger.created(Load.creates(1).run(server.port, CONNECTIONS, WARM_UP), 1);
        Load.Result single = show(
                "Single creates",
                warm(seconds -> ledger.created(Load.creates(1).run(server.port, CONNECTIONS, seconds), 1)));
        Load.Result bulk = show("Bulk creates, " + BULK + " each", warm(seconds -> inBulk(server, ledger, seconds)));
        ledger.check();
        long visits = ledger.metric("redirects_total");
        System.out.printf(
                "A single visit: %d bytes. A link's rollup: %d bytes. Live heap: %d MB%n",
                ledger.bytesOf("visit") / visits,
                ledger.bytesOf("link_rollup") / server.database.number("SELECT COUNT(*) FROM link_rollup"),
                ledger.liveMegabytes());

        server.stop();
        System.setProperty("server.options", "-Dorg.shortener.servletOnly=true");
        server.start();
        Load.Result servlet = show("Redirects, by the servlet alone", warm(visits(server, new Ledger(server), spread)));
        server.kill();

        floor("Redirects to the bare servlet's", redirects.rate() / bare.rate(), 0.6);
        floor("Redirects to nginx's", redirects.rate() / nginx.rate(), 0.14);
        floor("The bare servlet's p99 to ours", bare.p99Millis() / redirects.p99Millis(), 0.5);
        floor("One link to 10,000", hot.rate() / redirects.rate(), 1);
        floor("Single creates to one transaction each", single.rate() / oneByOne.rate(), 2.5);
        floor("Single creates to nginx", single.rate() / nginx.rate(), 0.04);
        floor("Links in bulk to single creates", BULK * bulk.rate() / single.rate(), 4);
        System.out.printf(
                "Answering ahead of the container gains a factor of %.2f%n", redirects.rate() / servlet.rate());
    }

    /** It waits out the requests that wrk leaves behind, which with the next run's would pass the limit on waiting ones. */
    private static Load.Result inBulk(Server server, Ledger ledger, int seconds) {
        Load.Result run = Load.creates(BULK).run(server.port, CONNECTIONS, Math.min(seconds, MEASURED));
        SteadyLoad.pause(Duration.ofSeconds(5));
        return ledger.created(run, BULK);
    }

    private static IntFunction<Load.Result> visits(Server server, Ledger ledger, Load load) {
        return seconds -> {
            Load.Result run = ledger.visited(load.run(server.port, CONNECTIONS, seconds));
            System.out.printf(
                    "  (the last of %,d visits was written %.1f s later)%n",
                    run.requests(), ledger.awaitVisits().toMillis() / 1000.0);
            return run;
        };
    }

    /** Another database with the product's tables, empty. */
    private static String sameTables(TestDatabase product) {
        TestDatabase other = TestDatabase.create(Engine.MYSQL);
        String name = product.query("SELECT DATABASE()").getFirst();
        Stream.of("link", "code_registry", "audit_event")
                .forEach(table -> other.execute("CREATE TABLE " + table + " LIKE " + name + "." + table));
        return other.url();
    }

    private static Load.Result warm(IntFunction<Load.Result> run) {
        run.apply(WARM_UP).clean();
        return run.apply(MEASURED);
    }

    private static Load.Result show(String name, Load.Result run) {
        System.out.printf("%-34s %,10.1f a second, p99 %.1f ms%n", name, run.rate(), run.p99Millis());
        return run;
    }

    static void floor(String name, double ratio, double least) {
        System.out.printf("%-40s %6.3f, %s %s%n", name, ratio, ratio >= least ? "reaches" : "FALLS SHORT OF", least);
    }
}
