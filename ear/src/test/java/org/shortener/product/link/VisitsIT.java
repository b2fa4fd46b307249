package org.shortener.product.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.json.JsonObject;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import org.shortener.product.support.Http;
import org.shortener.product.support.Reply;
import org.shortener.product.support.Server;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;

/** A link's options, domains and statistics over HTTP, on each database. The JVM and MySQL are each in an odd time zone. */
@ParameterizedClass(name = "{0}")
@EnumSource(Engine.class)
class VisitsIT {
    private static final String TARGET = "https://example.com/hidden";

    @Parameter
    Engine engine;

    private Http http;

    @BeforeEach
    void connect() {
        http = Server.shared(engine).http;
    }

    private Reply make(String fields) {
        return http.api("POST", "/links", "{'url': '" + TARGET + "', " + fields + "}")
                .expect(201);
    }

    @Test
    void servletAndListenerSendALinksOwnStatus() {
        Reply link = make("'redirectStatus': 308");
        String path = "/" + link.text("code");
        assertThat(link.json().getInt("redirectStatus")).isEqualTo(308);

        // The first request fills the cache, from which the listener answers the second.
        for (Reply reply : List.of(
                http.open(path),
                http.open(path),
                http.as(null).send("PUT", path, HttpRequest.BodyPublishers.ofString("{}")))) {
            assertThat(reply.expect(308).headers().allValues("Cache-Control")).containsExactly("private, max-age=90");
            assertThat(reply.header("Location")).isEqualTo(TARGET);
        }
        http.api("PATCH", "/links/" + link.text("id"), "{'redirectStatus': null}")
                .expect(200);
        assertThat(http.open(path).expect(302).header("Cache-Control")).isEqualTo("no-store");
    }

    @Test
    void exactlyOneOfThirtyTwoPassesALimitOfOneAndNoPreviewSeesTheTarget() {
        String path = "/" + make("'maxVisits': 1").text("code");
        for (Reply look : List.of(
                http.as(null).send("HEAD", path, HttpRequest.BodyPublishers.noBody()),
                http.open(path, "User-Agent", "facebookexternalhit/1.1"),
                http.open(path + "+"))) {
            assertThat(look.expect(200).headers() + look.body()).doesNotContain("example.com");
        }
        assertThat(Crowd.of(32, i -> http.open(path).status()))
                .containsOnly(302, 410)
                .containsOnlyOnce(302);
        assertThat(http.open(path).body()).contains("used up").doesNotContain("example.com");
    }

    @Test
    void expiryWithAnOffsetEndsAtItsInstant() {
        Reply link = make("'expiresAt': '2030-09-04T10:48:00+03:00'");
        assertThat(http.get("/links/" + link.text("id")).text("expiresAt")).isEqualTo("2030-09-04T07:48:00Z");
        String resolve = "/resolve?code=" + link.text("code") + "&at=";
        assertThat(http.get(resolve + "2030-09-04T07:47:59.999Z").text("outcome"))
                .isEqualTo("redirects");
        assertThat(http.get(resolve + "2030-09-04T07:48:00Z").text("outcome")).isEqualTo("expired");
    }

    @Test
    void queryIsForwardedAndVisitsShowInStatistics() {
        Reply link = http.api(
                        "POST", "/links", "{'url': 'example.com/?a=1#top', 'forwardQuery': true, 'tags': ['=counted']}")
                .expect(201);
        String path = "/" + link.text("code");
        assertThat(http.open(path + "?b=%2f+c&a=%7E", "Referer", "https://news.example/story")
                        .header("Location"))
                .isEqualTo("https://example.com/?a=1&b=%2f+c&a=%7E#top");
        http.open(path + "?" + "q".repeat(4097)).expect(413);
        assertThat(http.open(path + "+").expect(200).body())
                .contains("example.com")
                .doesNotContain("another link");
        http.open(path, "User-Agent", "Twitterbot/1.0").expect(302);

        String stats = "/links/" + link.text("id") + "/stats?zone=Asia/Kathmandu";
        JsonObject figures =
                await().until(() -> http.get(stats).expect(200).json(), now -> now.getInt("botVisits") == 1);
        assertThat(figures.getJsonArray("referrers")).hasToString("[{\"name\":\"news.example\",\"visits\":1}]");
        assertThat(figures.getJsonArray("series")).hasSize(30);
        assertThat(http.get("/stats?tag=%3Dcounted&format=csv").body())
                .contains("total,,1,1\r\n", "browser,Firefox,1,");
        assertThat(http.get("/links/" + link.text("id") + "/visits").items())
                .extracting(visit -> visit.getBoolean("bot"))
                .containsExactly(true, false);
        assertThat(http.get("/stats?zone=Mars").expect(400).text("code")).isEqualTo("invalid-zone");
    }

    @Test
    void secondDomainHasItsOwnCodesAndAddresses() {
        Http second = new Http(http.base().replace("localhost", "127.0.0.1"), null);
        String name = second.base().substring("http://".length());
        http.api(
                        "POST",
                        "/domains",
                        "{'name': '" + name + "', 'homeUrl': 'example.org', 'notFoundUrl': 'example.org/lost'}")
                .expect(201);
        assertThat(make("'code': 'twin', 'domain': '" + name + "'").text("shortUrl"))
                .isEqualTo(second.base() + "/twin");

        assertThat(second.open("/twin").header("Location")).isEqualTo(TARGET);
        http.open("/twin").expect(404);
        assertThat(second.open("/").header("Location")).isEqualTo("https://example.org");
        assertThat(second.open("/unknown").header("Location")).isEqualTo("https://example.org/lost");
    }

    @Test
    void mangledLinkStillLeadsToItsTargetAndAnExactMatchWins() {
        make("'code': 'mangled', 'forwardQuery': true");
        for (String end : List.of("%E2%80%8B", "%E2%81%A9", "%0A", "_", "_).")) {
            assertThat(http.open("/mangled" + end).header("Location")).as(end).isEqualTo(TARGET);
        }
        assertThat(http.open("/mangled&utm_source=x").header("Location")).isEqualTo(TARGET + "?utm_source=x");
        assertThat(http.open("/mangled+?a=1").body()).contains("/mangled?a&#x3D;1\" rel");
        http.api("POST", "/links", "{'url': '\uFEFF\u200Bhttps://example.org/\u2060', 'code': 'mangled_'}")
                .expect(201);
        assertThat(http.open("/mangled_").header("Location")).isEqualTo("https://example.org/");
    }

    @Test
    void formOfALinkWithAPasswordKeepsTheReferrer() {
        Reply link = make("'password': 'sesame'");
        String path = "/" + link.text("code");
        assertThat(http.open(path, "Referer", "https://news.example/story").body())
                .contains("name=\"referrer\" value=\"https://news.example/story\"");
        http.as(null)
                .send(
                        "POST",
                        path,
                        HttpRequest.BodyPublishers.ofString("referrer=https://news.example/story&password=sesame"))
                .expect(303);
        await().untilAsserted(() -> assertThat(
                        http.get("/links/" + link.text("id") + "/visits").items())
                .extracting(visit -> visit.getString("referrer", null))
                .containsExactly("https://news.example/story"));
    }

    @Test
    void qrCodePinsItsLinkUnlessToldNotTo() {
        String link = "/links/" + http.shorten(TARGET).text("id");
        http.get(link + "/qr?pin=false").expect(200);
        http.get(link + "/qr?format=gif").expect(400);
        assertThat(http.get(link).json().getBoolean("pinned")).isFalse();
        http.get(link + "/qr").expect(200);
        assertThat(http.get(link).json().getBoolean("pinned")).isTrue();
    }
}
