package org.shortener.product.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.shortener.product.support.Command;
import org.shortener.product.support.Http;
import org.shortener.product.support.Reply;
import org.shortener.product.support.Server;
import org.shortener.testing.Engine;

/** A link's whole life over HTTP, with spans of seconds. */
class LifeIT {
    @ParameterizedTest
    @EnumSource(Engine.class)
    void linkGoesFromActiveToReassignedWithAllFiveEvents(Engine engine) {
        Server server = Server.shared(engine);
        Http http = server.http;
        // The other tests' links stay out of it.
        server.database.execute("UPDATE link SET exempt = TRUE");
        http.api("POST", "/regions", "{'name': 'l1', 'poolTarget': 1, 'poolThreshold': 0}")
                .expect(201);
        Reply first = http.api("POST", "/links", "{'url': 'https://example.com/first', 'region': 'l1'}")
                .expect(201);
        String code = first.text("code");
        try {
            http.api("PATCH", "/reclamation", "{'idle': 'PT2S', 'grace': 'PT1S', 'quarantine': 'PT2S'}")
                    .expect(200);
            reclaimUntil(http, first, "inactive");
            reclaimUntil(http, first, "deleted");
            assertThat(http.open("/" + code).expect(410).body())
                    .contains("nobody had used it")
                    .doesNotContain("/first");
            reclaimUntil(http, first, "released");
        } finally {
            http.api("PATCH", "/reclamation", "{'idle': 'P3M', 'grace': 'P1M', 'quarantine': 'P6M'}")
                    .expect(200);
        }
        assertThat(http.run("nanny").getJsonObject("counts").getInt("reused")).isEqualTo(1);
        Reply second = http.api("POST", "/links", "{'url': 'https://example.com/second', 'region': 'l1'}");
        assertThat(second.text("code")).isEqualTo(code);
        assertThat(http.open("/" + code).header("Location")).isEqualTo("https://example.com/second");

        List<JsonObject> events = http.get("/audit?code=" + code).items().reversed();
        assertThat(events)
                .extracting(event -> event.getString("type"))
                .containsExactly("created", "inactivated", "deleted", "released", "reassigned");
        assertThat(events.getLast().getJsonObject("before").getString("url")).isEqualTo("https://example.com/first");
        assertThat(events)
                .extracting(event -> http.get("/resolve?code=" + code + "&at=" + event.getString("at")))
                .extracting(
                        then -> then.text("outcome") + " " + then.text("url").substring(20))
                .containsExactly(
                        "redirects first", "redirects first", "deleted first", "deleted first", "redirects second");
        http.get("/resolve?code=" + code + "&at=2024-06-01T00:00:00+02:00").expect(404);
        assertThat(http.get("/exports/audit.csv?code=" + code).body().lines()).hasSize(6);
        http.api("POST", "/links/" + first.text("id") + "/restore", "").expect(409);
    }

    @Test
    void erasedTargetIsInNoFileOfTheDataFolder() throws IOException {
        Server server = Server.shared(Engine.SQLITE);
        String link = "/links/"
                + server.http.shorten("https://example.com/to-be-forgotten").text("id");
        String run = "/jobs/import/runs/"
                + server.http
                        .api(
                                "POST",
                                "/imports",
                                "url,visits\nhttps://example.org/,https://example.com/to-be-forgotten\n")
                        .expect(202)
                        .text("id");
        await().until(() -> server.http.get(run).text("status").equals("completed"));
        assertThat(server.http.get(run).body())
                .as("the reason for a row whose cells have slipped")
                .contains("to-be-forgotten");
        server.http.api("DELETE", link, "").expect(204);
        server.http.api("POST", link + "/erase", "{'reason': 'Asked to'}").expect(200);
        try (Stream<Path> files = Files.find(
                server.data,
                2,
                (path, kind) -> kind.isRegularFile() && !path.toString().contains("runtime"))) {
            assertThat(files).isNotEmpty().noneMatch(file -> Command.read(file).contains("to-be-forgotten"));
        }
    }

    private static void reclaimUntil(Http http, Reply link, String state) {
        await().atMost(Duration.ofSeconds(30)).until(() -> {
            assertThat(http.run("reclamation").getString("status")).isEqualTo("completed");
            return http.get("/links/" + link.text("id")).text("state").equals(state);
        });
    }
}
