package org.shortener.product.bench;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.shortener.product.support.Server;

/** Offers bulk creates at ten times the rate at which the server has just made them, whether or not it answers. */
record Overload(Server server) {
    void run(Duration length) {
        double capacity = Load.creates(1000).run(server.port, 3, 5).clean().rate();
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.http.base() + "/api/v1/links/bulk"))
                .header("Authorization", "Bearer " + Server.KEY)
                .timeout(Duration.ofSeconds(60))
                .POST(HttpRequest.BodyPublishers.ofString(IntStream.range(0, 1000)
                        .mapToObj(i -> "{\"url\": \"https://overload.example/" + i + "\"}")
                        .collect(joining(",", "{\"links\": [", "]}"))))
                .build();
        AtomicLong slowest = new AtomicLong();
        List<CompletableFuture<Integer>> answers = new ArrayList<>();
        long before = made();
        try (HttpClient client = HttpClient.newHttpClient()) {
            long start = System.nanoTime();
            for (int i = 0; i < 10 * capacity * length.toSeconds(); i++) {
                LockSupport.parkNanos(start + (long) (i * 1e8 / capacity) - System.nanoTime());
                long sent = System.nanoTime();
                answers.add(client.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                        .thenApply(reply -> {
                            slowest.accumulateAndGet(System.nanoTime() - sent, Math::max);
                            return reply.statusCode();
                        }));
            }
        }
        List<Integer> statuses = answers.stream().map(CompletableFuture::join).toList();
        assertThat(statuses).containsOnly(200, 503);
        int served = Collections.frequency(statuses, 200);
        assertThat(made() - before).as("the acknowledged links").isGreaterThanOrEqualTo(1000L * served);
        System.out.printf(
                "Of %,d bulk requests at %.0f a second, %,d were served and the rest got 503; the slowest answer took %.1f s%n",
                statuses.size(), 10 * capacity, served, slowest.get() / 1e9);
    }

    private long made() {
        return server.database.number("SELECT COUNT(*) FROM link WHERE url LIKE 'https://overload.example/%'");
    }
}
