package org.shortener.product.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shortener.product.support.Console;
import org.shortener.product.support.Http;
import org.shortener.product.support.Server;
import org.shortener.product.support.SlowClients;
import org.shortener.product.support.UnreadReplies;
import org.shortener.testing.Engine;

/** Clients that stall or leave cost nobody else anything, and are no error in the log. */
class SlowClientsIT {
    private static final String KEY = "Authorization: Bearer " + Server.KEY + "\r\n";

    private final Server server = Server.shared(Engine.SQLITE);
    private final Http http = server.http;

    @Test
    void nodeStopsAnsweringClientsThatReadNothing() {
        long before = redirects();
        new UnreadReplies(server).during(() -> {
            AtomicLong last = new AtomicLong();
            long answered = await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(500))
                    .until(() -> redirects() - before, now -> now > 32 && last.getAndSet(now) == now);
            assertThat(answered).as("of 118,400").isLessThan(40_000);
            http.shorten("https://a.example/beside-unread-replies");
        });
    }

    @Test
    void uploadsThatTrickleUseUpOnlyTheirOwnUsersShare() {
        Http other = Console.user(http, "bulk-sender", "admin");
        String small = "{'links': [{'url': 'https://a.example/beside-tricklers'}]}";
        String large = small + " ".repeat(300_000);
        List<Socket> tricklers = new ArrayList<>();
        try {
            String start = "POST /api/v1/links/bulk HTTP/1.1\r\nHost: x\r\n" + KEY + "Content-Length: 9000000\r\n\r\n{";
            await().until(() -> {
                tricklers.add(SlowClients.connect(server, start));
                return http.api("POST", "/links/bulk", small + " ".repeat(200_000))
                                .status()
                        == 503;
            });
            assertThat(tricklers).hasSizeGreaterThanOrEqualTo(8);

            other.api("POST", "/links/bulk", large).expect(200);
            other.send("POST", "/api/v1/links/bulk", chunked(large)).expect(200);
            http.api("POST", "/links/bulk", small).expect(200);
            http.send("POST", "/api/v1/links/bulk", chunked(small)).expect(200);
        } finally {
            SlowClients.close(tricklers);
        }
        await().ignoreException(UncheckedIOException.class)
                .until(() -> http.api("POST", "/links/bulk", large).status() == 200);
    }

    @Test
    void clientThatLeavesEarlyIsNoError() throws IOException {
        http.api(
                        "POST",
                        "/links/bulk",
                        IntStream.range(0, 1000)
                                .mapToObj(i -> "{'url': 'https://a.example/" + i + "x".repeat(8000) + "'}")
                                .collect(joining(",", "{'links': [", "]}")))
                .expect(200);
        int logged = server.log("server.log").length();
        for (String path : List.of(
                "/api/v1/exports/links.csv",
                "/api/v1/exports/backup",
                "/api/v1/links?limit=1000",
                "/-/swagger-ui.js")) {
            String id;
            try (Socket socket =
                    SlowClients.connect(server, "GET " + path + " HTTP/1.1\r\nHost: x\r\n" + KEY + "\r\n")) {
                String head = new String(socket.getInputStream().readNBytes(1000), UTF_8);
                assertThat(head).startsWith("HTTP/1.1 200");
                id = head.replaceFirst("(?s).*X-Request-Id: (\\S+).*", "$1");
            }
            await().until(() -> server.log("requests.log").contains(id));
        }
        for (int i = 0; i < 20; i++) {
            try (Socket socket = SlowClients.connect(server, "GET /-/left-early HTTP/1.1\r\nHost: x\r\n\r\n")) {
                socket.setSoLinger(true, 0);
            }
        }
        String large =
                "POST / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n50000\r\n" + " ".repeat(0x50000);
        try (Socket socket = SlowClients.connect(server, large)) {
            assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 413");
            SlowClients.send(socket, "\r\nnot a chunk\r\n");
            socket.getInputStream().transferTo(OutputStream.nullOutputStream());
        }
        assertThat(server.log("server.log").substring(logged)).doesNotContain("SEVERE", "Exception");
    }

    private static HttpRequest.BodyPublisher chunked(String body) {
        return HttpRequest.BodyPublishers.ofInputStream(
                () -> new ByteArrayInputStream(body.replace('\'', '"').getBytes(UTF_8)));
    }

    private long redirects() {
        String metrics = http.send("GET", "/metrics", HttpRequest.BodyPublishers.noBody())
                .body();
        return (long) Double.parseDouble(metrics.replaceFirst("(?s).*\nshortener_redirects_total (\\S+).*", "$1"));
    }
}
