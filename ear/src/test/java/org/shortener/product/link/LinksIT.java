package org.shortener.product.link;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.json.JsonObject;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.shortener.platform.PercentEncoding;
import org.shortener.product.support.Http;
import org.shortener.product.support.Reply;
import org.shortener.product.support.Server;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;

/** The main job over HTTP, on each database. */
@ParameterizedClass(name = "{0}")
@EnumSource(Engine.class)
class LinksIT {
    @Parameter
    Engine engine;

    private Http http;

    @BeforeEach
    void connect() {
        http = Server.shared(engine).http;
    }

    @Test
    void linkIsMadeFollowedEditedAndDeleted() {
        Reply made = http.shorten("example.com/a b?x=%2B");
        String path = "/" + made.text("code");
        String link = "/links/" + made.text("id");
        assertThat(made.text("shortUrl")).isEqualTo(http.base() + path).matches(".*/u1[0-9A-Za-z]{5}");

        for (String asked : List.of(path, path + "/", path + "?utm=1", path + ").")) {
            Reply redirect = http.open(asked).expect(302);
            assertThat(redirect.header("Location")).isEqualTo("https://example.com/a%20b?x=%2B");
            assertThat(redirect.header("Cache-Control")).isEqualTo("no-store");
            assertThat(redirect.headers().map()).doesNotContainKeys("Set-Cookie", "Server", "X-Powered-By");
        }
        http.send("HEAD", path, HttpRequest.BodyPublishers.noBody()).expect(302);
        await().until(() -> http.get(link).json().getInt("visits") == 4);

        http.api("PATCH", link, "{'url': 'https://example.org/', 'title': 'New'}")
                .expect(200);
        assertThat(http.open(path).header("Location")).isEqualTo("https://example.org/");
        assertThat(http.api("PATCH", link, "{'title': null}").json().isNull("title"))
                .isTrue();

        http.api("DELETE", link, "{'reason': 'A private matter'}").expect(204);
        assertThat(http.open(path).expect(410).body())
                .contains("has expired", "It was deleted on")
                .doesNotContain("example.org", "private matter");
        assertThat(http.open("/nothing-here").expect(404).body()).contains("does not exist");
    }

    /** The path with a closing slash reaches the route itself. */
    @Test
    void createIsAnsweredAlikeAheadOfTheContainerAndByItsRoute() {
        for (String path : List.of("/links", "/links/")) {
            Reply made = http.api("POST", path, "{'url': 'example.com'}").expect(201);
            assertThat(made.header("Location")).isEqualTo("/api/v1/links/" + made.text("id"));
            assertThat(made.header("Content-Type")).isEqualTo("application/json");
            Reply refused = http.api("POST", path, "{'url': 'javascript:1'}").expect(400);
            assertThat(refused.header("Content-Type")).isEqualTo("application/problem+json");
            assertThat(refused.text("code")).isEqualTo("scheme-not-allowed");
            assertThat(http.as("wrong").api("POST", path, "{}").expect(401).header("WWW-Authenticate"))
                    .isEqualTo("Bearer");
        }
        List<Reply> repeated = Stream.of("/api/v1/links", "/api/v1/links/")
                .map(path -> http.send(
                        "POST",
                        path,
                        HttpRequest.BodyPublishers.ofString("{\"url\": \"example.com\"}"),
                        "Idempotency-Key",
                        "both ways"))
                .toList();
        assertThat(repeated.getLast().text("id"))
                .isEqualTo(repeated.getFirst().expect(201).text("id"));
        assertThat(repeated.getFirst().headers().map().keySet())
                .containsAll(repeated.getLast().headers().map().keySet());
    }

    @Test
    void sixtySmallBulkRequestsAtOnceAreAllServed() {
        assertThat(Crowd.of(
                        60,
                        i -> http.api("POST", "/links/bulk", "{'links': [{'url': 'example.com'}]}")
                                .status()))
                .containsOnly(200);
    }

    @Test
    void thirtyTwoClientsAtOnceGetDistinctCodesFromAPoolOfTwoHundred() {
        assertThat(http.get("/regions/u1").json().getInt("poolTarget")).isEqualTo(200);
        List<String> codes = Crowd.of(
                        32,
                        client -> IntStream.range(0, 30)
                                .mapToObj(i -> http.shorten("https://example.com/" + client + "/" + i)
                                        .text("code"))
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
        assertThat(Set.copyOf(codes)).hasSize(32 * 30);
        await().atMost(Duration.ofSeconds(30))
                .until(() -> http.get("/regions/u1").json().getInt("poolSize") >= 100);
    }

    @Test
    void exactlyOneOfThirtyTwoWinsACustomCode() {
        List<Integer> statuses = Crowd.of(
                32,
                i -> http.api("POST", "/links", "{'url': 'https://example.com/', 'code': 'prize'}")
                        .status());
        assertThat(statuses.stream().collect(groupingBy(status -> status, counting())))
                .isEqualTo(Map.of(201, 1L, 409, 31L));
    }

    @Test
    void codesCompareByteForByteAndNoneIsLostToTheContainer() {
        List<String> codes = List.of(
                "aB3x",
                "Ab3X",
                "cafe",
                "café",
                "docs/install",
                "menu.jsp",
                "page.xhtml",
                "faces/x",
                "openapi",
                "application.wadl",
                "j_security_check");
        for (int i = 0; i < codes.size(); i++) {
            http.api("POST", "/links", "{'url': 'https://example.com/" + i + "', 'code': '" + codes.get(i) + "'}")
                    .expect(201);
        }
        for (int i = 0; i < codes.size(); i++) {
            String code = PercentEncoding.encode(codes.get(i));
            assertThat(http.open("/" + code).header("Location")).as(code).isEqualTo("https://example.com/" + i);
            assertThat(http.get("/links?code=" + code).items()).hasSize(1);
        }
        assertThat(http.open("/cafe%CC%81").header("Location")).isEqualTo("https://example.com/3");
        http.open("/ab3x").expect(404);
    }

    @Test
    void longestTargetIsSentWhole() {
        String url = "https://example.com/" + "a".repeat(8192 - 20);
        assertThat(http.open("/" + http.shorten(url).text("code")).header("Location"))
                .isEqualTo(url);
    }

    @Test
    void bulkAnswersInOrderAndTheListPagesNewestFirst() {
        String links = IntStream.range(0, 5)
                .mapToObj(i -> "{'url': 'https://example.com/', 'title': 'Paged 💙 " + i + "'}")
                .collect(joining(","));
        List<JsonObject> results = http.api("POST", "/links/bulk", "{'links': [{'urll': 1}, " + links + "]}")
                .expect(200)
                .json()
                .getJsonArray("results")
                .getValuesAs(JsonObject.class);
        assertThat(results).hasSize(6);
        assertThat(results.getFirst().getJsonObject("problem").getString("code"))
                .isEqualTo("unknown-field");

        Reply first = http.get("/links?q=paged&limit=3");
        Reply second = http.get("/links?q=paged&limit=3&cursor=" + first.text("next"));
        assertThat(Stream.concat(first.items().stream(), second.items().stream())
                        .map(link -> link.getString("title")))
                .containsExactly("Paged 💙 4", "Paged 💙 3", "Paged 💙 2", "Paged 💙 1", "Paged 💙 0");
        assertThat(second.json().isNull("next")).isTrue();
    }
}
