package org.shortener.product.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.shortener.product.support.Http;
import org.shortener.product.support.Reply;
import org.shortener.product.support.Server;
import org.shortener.product.support.SlowClients;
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

    static Stream<Arguments> oddRequests() {
        String host = " HTTP/1.1\r\nHost: x";
        return Stream.of(
                        Stream.of(
                                        "/%zz",
                                        "/%ff%fe",
                                        "/50%off",
                                        "/api/v1/links/1%",
                                        "/a%00b",
                                        "/../etc/passwd",
                                        "/a\\b",
                                        "/a/.",
                                        "/a/..",
                                        "x")
                                .map(path -> arguments(400, "GET " + path + host)),
                        Stream.of("/WEB-INF/web.xml", "/-/../WEB-INF/web.xml", "/a%2Fb", "//")
                                .map(path -> arguments(404, "GET " + path + host)),
                        Stream.of("/a" + ".".repeat(16_000), "/a" + "%2E".repeat(257), "/" + "a".repeat(2048))
                                .map(path -> arguments(414, "GET " + path + host)),
                        Stream.of("", ":80", "a:b", "1:1:1", "x\r\nHost: y")
                                .map(name -> arguments(400, "GET /a HTTP/1.1\r\nHost: " + name)),
                        Stream.of(
                                        "bad header",
                                        "Transfer-Encoding: gzip",
                                        "Transfer-Encoding: chunked\r\nContent-Length: 3",
                                        "Transfer-Encoding: chunked\r\n\r\nzz")
                                .map(header -> arguments(400, "POST /api/v1/links" + host + "\r\n" + header)),
                        Stream.of(
                                arguments(400, "GET /a HTTP/1.1"),
                                arguments(404, "GET /a" + host + "\r\nPayara-Tracing-TraceId: x"),
                                arguments(405, "TRACE /a" + host),
                                arguments(417, "GET /a" + host + "\r\nExpect: x"),
                                arguments(505, "GET /a HTTP/9")))
                .flatMap(Function.identity());
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("oddRequests")
    void oddRequestIsRefusedInOurWordsAndLogsNoTrace(int status, String request) throws IOException {
        Server server = Server.shared(Engine.SQLITE);
        int logged = server.log("server.log").length();
        assertThat(raw(request + "\r\nConnection: close\r\n\r\n"))
                .startsWith("HTTP/1.1 " + status)
                .contains("\r\nDate: ", "\r\nX-Request-Id: ", request.contains("/api/") ? "\"detail\"" : "<html")
                .doesNotContainIgnoringCase("payara", "glassfish", "grizzly", "exception", "servlet");
        assertThat(server.log("server.log").substring(logged)).doesNotContain("SEVERE", "Exception");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PUT   | /              | GET, HEAD, POST
            FOO   | /-/report      | GET, HEAD, POST
            POST  | /robots.txt    | GET, HEAD
            PATCH | /metrics       | GET, HEAD
            PUT   | /health/ready  | GET, HEAD, POST
            POST  | /rest/v3/tags  | GET, PUT, DELETE, OPTIONS
            """)
    void wrongMethodIsToldTheRightOnes(String method, String path, String allowed) {
        assertThat(http.send(method, path, HttpRequest.BodyPublishers.noBody())
                        .expect(405)
                        .header("Allow"))
                .isEqualTo(allowed);
    }

    @Test
    void offerToUpgradeIsIgnored() throws IOException {
        String offer = " HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n";
        assertThat(raw("POST /api/v1/links" + offer + "Content-Length: 20\r\n\r\n{\"url\": \"a.example\"}"
                        + "GET /robots.txt" + offer
                        + "\r\nGET /-/nothing HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"))
                .containsSubsequence("HTTP/1.1 201", "Date: ", "HTTP/1.1 200", "Date: ", "HTTP/1.1 404");
    }

    @Test
    void rawUtf8InAnAddressIsEncodedOnce() throws IOException {
        http.api("POST", "/links", "{'url': 'https://a.example/', 'code': 'raw-é', 'forwardQuery': true}")
                .expect(201);
        String address = new String("/raw-é?q=ü€".getBytes(UTF_8), ISO_8859_1);
        assertThat(raw("GET " + address + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"))
                .contains("Location: https://a.example/?q=%C3%BC%E2%82%AC\r\n");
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
