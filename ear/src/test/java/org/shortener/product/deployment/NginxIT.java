package org.shortener.product.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.awaitility.Awaitility.await;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shortener.product.support.Reply;
import org.shortener.product.support.Server;
import org.shortener.testing.Engine;

/** The sample {@code deploy/nginx.conf}, in front of the packaged product. */
class NginxIT {
    private static final String LONGEST_TARGET = "https://example.com/" + "/".repeat(8192 - 20);
    private static final String SHORTEN =
            "/yourls-api.php?action=shorturl&format=json&signature=" + Server.KEY + "&url=";
    private static final String LONGEST_REQUEST = SHORTEN + URLEncoder.encode(LONGEST_TARGET, UTF_8);

    /** Has a port and does not listen on it. */
    private final Socket deadNode = new Socket();

    @BeforeEach
    void reserveAPort() throws Exception {
        deadNode.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    }

    @AfterEach
    void releaseThePort() throws Exception {
        deadNode.close();
    }

    @Test
    void longestTargetIsShortenedThroughAQueryAndFollowedWhileOneNodeIsDown() throws Exception {
        try (NginxProxy nginx = new NginxProxy(deadNode.getLocalPort(), Server.shared(Engine.SQLITE).port)) {
            String path = URI.create(https(nginx, LONGEST_REQUEST).expect(200).text("shorturl"))
                    .getPath();

            assertThat(https(nginx, path).expect(302).header("Location")).isEqualTo(LONGEST_TARGET);
            String search = "/admin/links?q=" + "%2F".repeat(5000);
            assertThat(https(nginx, search).expect(303).header("Location")).contains("/admin/sign-in");
        }
    }

    @Test
    void plainHttpRedirectsToTheSameAddressWithTls() throws Exception {
        try (NginxProxy nginx = withNoNode()) {
            Reply reply = get(nginx, "http://localhost:" + nginx.httpPort + LONGEST_REQUEST);

            assertThat(reply.expect(308).header("Location")).isEqualTo("https://localhost" + LONGEST_REQUEST);
        }
    }

    @Test
    void failureIsLoggedAndNoLogHasAnAddressOrAQuery() throws Exception {
        try (NginxProxy nginx = withNoNode()) {
            String tooLong = SHORTEN + "x".repeat(33_000);
            https(nginx, SHORTEN + "example.com").expect(502);
            https(nginx, tooLong).expect(414);
            get(nginx, "http://localhost:" + nginx.httpPort + SHORTEN);
            get(nginx, "http://localhost:" + nginx.httpPort + tooLong).expect(414);
            get(nginx, "http://localhost:" + nginx.httpsPort + SHORTEN).expect(400);
            assertThatIOException()
                    .as("a handshake that fails, since the certificate has another name")
                    .isThrownBy(() -> get(nginx, "https://127.0.0.1:" + nginx.httpsPort + SHORTEN));
            https(nginx, "/last&signature=" + Server.KEY).expect(502);

            await().untilAsserted(() -> assertThat(nginx.logs()).contains("GET /yourls-api.php 502", "GET /last 502"));
            assertThat(nginx.logs().replace("127.0.0.1:" + deadNode.getLocalPort(), "the node"))
                    .doesNotContain("127.0.0.1", "signature", Server.KEY);
        }
    }

    private NginxProxy withNoNode() throws Exception {
        return new NginxProxy(deadNode.getLocalPort(), deadNode.getLocalPort());
    }

    private static Reply https(NginxProxy nginx, String path) throws Exception {
        return get(nginx, "https://localhost:" + nginx.httpsPort + path);
    }

    private static Reply get(NginxProxy nginx, String url) throws Exception {
        try (HttpClient client = HttpClient.newBuilder().sslContext(nginx.tls()).build()) {
            HttpResponse<String> reply = client.send(
                    HttpRequest.newBuilder(URI.create(url))
                            .timeout(Duration.ofSeconds(60))
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
            return new Reply(reply.statusCode(), reply.headers(), reply.body());
        }
    }
}
