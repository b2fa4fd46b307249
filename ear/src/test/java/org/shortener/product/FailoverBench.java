package org.shortener.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.json.JsonObject;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/**
 * {@code scripts/bench failover}: two nodes on a group of three MySQL servers, under steady load, while first the
 * primary and then a node is killed. It fails if any promise is broken, and prints the gaps.
 */
final class FailoverBench {
    private static final int CREATORS = 8;
    private static final int MAX_LINKS_EACH = 20_000;

    /** The longest time between two successes. */
    private static final class Gap {
        private long last = System.nanoTime();
        private long longest;

        synchronized void success() {
            long now = System.nanoTime();
            longest = Math.max(longest, now - last);
            last = now;
        }

        synchronized void reset() {
            longest = 0;
        }

        synchronized double takeSeconds() {
            double seconds = Math.max(longest, System.nanoTime() - last) / 1e9;
            reset();
            return seconds;
        }
    }

    private final Map<String, String> acknowledged = new ConcurrentHashMap<>();
    private final Gap creates = new Gap();
    private final Gap redirects = new Gap();
    private final AtomicLong refusals = new AtomicLong();
    private final AtomicLong slowestAnswer = new AtomicLong();
    private final AtomicLong redirected = new AtomicLong();
    private final List<Server> nodes;
    private volatile boolean nodeKilled;
    private volatile boolean done;

    private FailoverBench(List<Server> nodes) {
        this.nodes = nodes;
    }

    public static void main(String[] args) throws Exception {
        try (MysqlGroup group = new MysqlGroup()) {
            group.start();
            List<Server> nodes = Crowd.of(
                    2,
                    i -> new Server(
                            Engine.SQLITE,
                            "serve",
                            Map.of(
                                    "DB_URL",
                                    group.url(),
                                    "DB_USER",
                                    TestDatabase.USER,
                                    "BASE_URL",
                                    "https://s.example")));
            try {
                new FailoverBench(nodes).run(group);
            } finally {
                nodes.forEach(Server::kill);
            }
        }
    }

    private void run(MysqlGroup group) {
        Http living = nodes.getFirst().http;
        List<String> cached = IntStream.range(0, 100)
                .mapToObj(i -> "/" + living.shorten("https://example.org/" + i).text("code"))
                .toList();
        cached.forEach(path -> living.open(path).expect(302));
        Crowd.of(CREATORS + 2, client -> {
            try {
                if (client < CREATORS) {
                    create(client);
                } else if (client == CREATORS) {
                    follow(living, cached);
                } else {
                    breakThings(group);
                }
            } finally {
                done = true;
            }
            return client;
        });

        assertThat(group.primary().query("SELECT url, code FROM link WHERE url LIKE 'https://example.com/%'"))
                .as("every acknowledged link, once, and no other")
                .hasSameSizeAs(acknowledged.keySet())
                .allMatch(row -> row.endsWith(" " + acknowledged.get(row.substring(0, row.indexOf(' ')))));
        JsonObject check = living.run("integrity");
        assertThat(check.getString("status") + check.getJsonArray("problems")).isEqualTo("completed[]");
        System.out.printf(
                "%,d acknowledged links, none lost or doubled; %,d cached redirects, none failed; integrity found nothing%n",
                acknowledged.size(), redirected.get());
    }

    private void breakThings(MysqlGroup group) {
        pause(Duration.ofSeconds(20));
        // That was the warm-up, whose figures are dropped.
        List.of(creates, redirects).forEach(Gap::reset);
        slowestAnswer.set(0);
        pause(Duration.ofSeconds(20));
        report("Baseline, all well");

        group.killPrimary();
        pause(Duration.ofSeconds(3));
        int before = acknowledged.size();
        await().atMost(Duration.ofMinutes(3)).until(() -> acknowledged.size() > before + 500);
        report("The primary killed");

        nodeKilled = true;
        nodes.getLast().kill();
        pause(Duration.ofSeconds(30));
        report("Then a node killed");
    }

    private void report(String phase) {
        System.out.printf(
                "%-20s longest gap in creates %5.2f s, in cached redirects %.2f s; slowest answer %.2f s; %,d answers of 503%n",
                phase + ":",
                creates.takeSeconds(),
                redirects.takeSeconds(),
                slowestAnswer.getAndSet(0) / 1e9,
                refusals.getAndSet(0));
    }

    /** Repeats each create, on one node and then the other, until it is acknowledged. */
    private void create(int client) {
        for (int i = 0; i < MAX_LINKS_EACH && !done; i++) {
            String url = "https://example.com/" + client + "/" + i;
            for (int attempt = 0; !tryCreate((client + attempt) % 2, url); attempt++) {
                assertThat(attempt).as("tries for one link").isLessThan(2000);
                pause(Duration.ofMillis(100));
            }
            pause(Duration.ofMillis(20));
        }
    }

    private boolean tryCreate(int node, String url) {
        long start = System.nanoTime();
        try {
            Reply reply = nodes.get(node)
                    .http
                    .send(
                            "POST",
                            "/api/v1/links",
                            HttpRequest.BodyPublishers.ofString("{\"url\": \"" + url + "\"}"),
                            "Idempotency-Key",
                            url);
            slowestAnswer.accumulateAndGet(System.nanoTime() - start, Math::max);
            if (reply.status() == 503) {
                assertThat(reply.header("Retry-After")).isNotNull();
                refusals.incrementAndGet();
                return false;
            }
            acknowledged.put(url, reply.expect(201).text("code"));
            creates.success();
            return true;
        } catch (UncheckedIOException e) {
            assertThat(node == 1 && nodeKilled)
                    .as("only the killed node may fail to answer: " + e)
                    .isTrue();
            return false;
        }
    }

    private void follow(Http living, List<String> paths) {
        for (int i = 0; i < 1_000_000 && !done; i++) {
            living.open(paths.get(i % paths.size())).expect(302);
            redirects.success();
            redirected.incrementAndGet();
            pause(Duration.ofMillis(2));
        }
    }

    private static void pause(Duration length) {
        try {
            Thread.sleep(length);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
