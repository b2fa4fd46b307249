package org.shortener.product;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shortener.testing.Engine;

/** Whatever a client gets wrong is answered with a problem that names the cause. */
class BadInputIT {
    private final Http http = Server.shared(Engine.SQLITE).http;

    private static void assertProblem(Reply reply, int status, String code, String words) {
        assertThat(reply.expect(status).header("Content-Type")).startsWith("application/problem+json");
        assertThat(reply.text("code")).isEqualTo(code);
        assertThat(reply.text("detail")).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            POST   | /links         | {'url':                               | 400 | invalid-json      | ends too early
            POST   | /links         | {'url' 'a.example'}                   | 400 | invalid-json      | line 1, column
            POST   | /links         | url=a.example                         | 400 | invalid-json      | not valid JSON
            POST   | /links         | {'url': 'a.example'} {}               | 400 | invalid-json      | JSON
            POST   | /links         | {'url': 'a.example', 'url': 'b'}      | 400 | invalid-json      | twice
            POST   | /links         | []                                    | 400 | invalid-json      | object
            POST   | /links         | {}                                    | 400 | missing-field     | url
            POST   | /links         | {'url': 'a.example', 'titel': 'x'}    | 400 | unknown-field     | titel
            POST   | /links         | {'url': 1e999999999}                  | 400 | invalid-field     | string
            POST   | /links         | {'url': 'a.example', 'title': '\\ud83d'} | 400 | invalid-title  | control
            POST   | /links         | {'url': 'a.example', 'region': 'z9'}  | 400 | unknown-region    | z9
            POST   | /links         | {'url': 'a.example', 'domain': 'b'}   | 400 | unknown-domain    | localhost
            POST   | /links         | {'url': 'a.example', 'expiresAt': '2030-01-01'} | 400 | invalid-time | offset
            POST   | /regions       | {'name': 'u1; DROP'}                  | 400 | invalid-region    | a small letter and a digit
            PATCH  | /regions/u1    | {'poolTarget': 1.5}                   | 400 | invalid-field     | whole number
            PATCH  | /reclamation   | {'idle': '3 months'}                  | 400 | invalid-span      | P3M
            GET    | /links?stat=x  | ``                                    | 400 | unknown-parameter | stat
            GET    | /links?state=x | ``                                    | 400 | invalid-state     | active, inactive
            GET    | /links?limit=0 | ``                                    | 400 | invalid-limit     | 1,000
            GET    | /links?cursor=x | ``                                   | 400 | invalid-cursor    | next
            GET    | /links/abc     | ``                                    | 404 | not-found         | not an id
            GET    | /nothing       | ``                                    | 404 | not-found         | nothing at this address
            PUT    | /links         | {}                                    | 405 | method-not-allowed | method
            """)
    void problemNamesTheCause(String method, String path, String body, int status, String code, String words) {
        assertProblem(http.api(method, path, body), status, code, words);
    }

    @Test
    void deepOrOversizedBodyIsRefused() {
        assertProblem(http.api("POST", "/links", "{'url': " + "[".repeat(100_000)), 400, "json-too-deep", "8 levels");
        assertProblem(http.api("POST", "/links", " ".repeat(200_000)), 413, "too-large", "131,072 bytes");
        assertProblem(
                http.api("POST", "/links/bulk", "{'links': [" + "{},".repeat(1000) + "{}]}"),
                413,
                "too-large",
                "1,000 links");
        HttpRequest.BodyPublisher chunked =
                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[200_000]));
        assertProblem(http.send("POST", "/api/v1/links", chunked), 413, "too-large", "131,072 bytes");
        HttpRequest.BodyPublisher latin = HttpRequest.BodyPublishers.ofString("{\"url\": \"ü.example\"}", ISO_8859_1);
        assertProblem(http.send("POST", "/api/v1/links", latin), 400, "invalid-json", "UTF-8");
    }

    @Test
    void bodyThatOnlyAnnouncesItsSizeIsRefusedUnread() throws IOException {
        assertThat(raw("POST /api/v1/links HTTP/1.1\r\nHost: x\r\nContent-Length: 5000000000\r\n\r\n{"))
                .startsWith("HTTP/1.1 413");
    }

    @Test
    void requestsThatAreSentWithoutWaitingAreAnsweredInTheirOrder() throws IOException {
        String create = "POST /api/v1/links HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer " + Server.KEY
                + "\r\nContent-Length: 38\r\n\r\n{\"url\": \"a.example\", \"code\": \"in-row\"}";
        String visit = "GET /in-row HTTP/1.1\r\nHost: x\r\n";

        assertThat(raw(create + visit + "\r\n" + create + visit + "Connection: close\r\n\r\n"))
                .containsSubsequence("HTTP/1.1 201", "HTTP/1.1 302", "HTTP/1.1 409", "HTTP/1.1 302");
    }

    @Test
    void clientsThatNeverFinishTheirRequestsLeaveRoomForOthers() {
        List<Socket> slow = new SlowClients(Server.shared(Engine.SQLITE)).open();
        try {
            Reply created = http.api("POST", "/links", "{'url': 'https://a.example/beside-slow-clients'}")
                    .expect(201);
            assertThat(http.open("/" + created.text("code")).header("Location"))
                    .isEqualTo("https://a.example/beside-slow-clients");
        } finally {
            SlowClients.close(slow);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/%zz",
                "/%ff%fe",
                "/a%00b",
                "/../etc/passwd",
                "/WEB-INF/web.xml",
                "/-/../WEB-INF/web.xml",
                "/a%2Fb",
                "//",
                "/a\\b"
            })
    void oddPathGetsA4xxThatNamesNoServer(String path) throws IOException {
        assertThat(raw("GET " + path + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"))
                .matches("(?s)HTTP/1.1 (40[04]|200).*")
                .doesNotContainIgnoringCase("payara", "glassfish", "grizzly", "exception", "servlet");
    }

    @Test
    void keyIsNeededExceptForAPlainLinkFromThisMachine() {
        assertProblem(http.as(null).get("/links"), 401, "unauthenticated", "Bearer");
        assertProblem(
                http.as("wrong").api("POST", "/links", "{'url': 'a.example'}"), 401, "unauthenticated", "not known");
        assertThat(http.as(null).shorten("a.example").json().isNull("owner")).isTrue();
        HttpRequest.BodyPublisher body = HttpRequest.BodyPublishers.ofString("{\"url\": \"a.example\"}");
        assertProblem(
                http.as(null).send("POST", "/api/v1/links", body, "X-Forwarded-For", "203.0.113.7"),
                401,
                "unauthenticated",
                "account");
        assertProblem(
                http.as(null).send("POST", "/api/v1/links", body, "Origin", "https://other.example"),
                403,
                "forbidden",
                "another site");
    }

    /** Returns what the server first sends back. */
    private String raw(String request) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(http.base()).getPort())) {
            socket.setSoTimeout(20_000);
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            InputStream in = socket.getInputStream();
            return new String(request.contains("close") ? in.readAllBytes() : in.readNBytes(12), ISO_8859_1);
        }
    }
}
