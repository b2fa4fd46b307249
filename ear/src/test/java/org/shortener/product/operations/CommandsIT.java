package org.shortener.product.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.shortener.product.support.Command;
import org.shortener.product.support.Server;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/** The command line: starts that must fail, and the commands that talk to a server. */
class CommandsIT {
    private static void assertStartFails(Map<String, String> settings, String... words) {
        Map<String, String> all = new HashMap<>(Map.of("PORT", String.valueOf(Command.freePort())));
        all.putAll(settings);
        Command start = Command.start(all, "serve");
        assertThat(start.exitCode()).isEqualTo(1);
        assertThat(start.output().lines())
                .singleElement()
                .asString()
                .contains(words)
                .doesNotContain("hunter2", "Exception");
    }

    @Test
    void startThatCannotWorkEndsWithOneLine() {
        Server other = Server.shared(Engine.SQLITE);
        assertStartFails(Map.of("PORT", String.valueOf(other.port)), "is taken", "SHORTENER_PORT");
        assertStartFails(Map.of("DATA_DIR", other.data.toString()), "Another Shortener", "SHORTENER_DATA_DIR");
        assertStartFails(Map.of("RECLAIM_IDLE", "PT3M"), "SHORTENER_RECLAIM_IDLE", "P3M");
        assertStartFails(
                Map.of("DB_URL", "jdbc:mysql://127.0.0.1:" + Command.freePort() + "/x?password=hunter2"),
                "cannot be reached",
                "SHORTENER_DB_URL");
    }

    @Test
    void mysqlThatRefusesSaysWhy() {
        String url = TestDatabase.create(Engine.MYSQL).url();
        assertStartFails(
                Map.of("DB_URL", url, "DB_USER", TestDatabase.USER, "DB_PASSWORD", "hunter2"), "SHORTENER_DB_PASSWORD");
        assertStartFails(Map.of("DB_URL", url + "x", "DB_USER", TestDatabase.USER), "no such database");
    }

    @Test
    void missingJdkEndsWithOneLine() throws Exception {
        ProcessBuilder start = new ProcessBuilder("sh", "-c", ". ../scripts/lib/jdk.sh; find_jdk no-such-tool")
                .redirectErrorStream(true);
        Process process = start.start();
        assertThat(process.inputReader().lines()).singleElement().asString().contains("JDK 21", "JAVA_HOME");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void settingsFileIsReadAsWindowsSavesItAndASlipInItIsNamed() throws IOException {
        Server server = Server.shared(Engine.SQLITE);
        Path file = Command.folder("config").resolve("my.properties");
        for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
            Files.writeString(file, "\uFEFFshortener.url = " + server.http.base() + " \r\n", charset);
            Command shorten = Command.start(Map.of(), "shorten", "--config", file.toString(), "example.com/cli");
            assertThat(shorten.exitCode()).as(shorten.output()).isZero();
            assertThat(server.http
                            .open(URI.create(shorten.output().strip()).getPath())
                            .header("Location"))
                    .isEqualTo("https://example.com/cli");
        }
        Files.writeString(file, "shortener.prot=80");
        assertStartFails(Map.of("CONFIG", file.toString()), "shortener.prot");
    }

    @Test
    void jobRunShowsTheCountsAndFailsWhenItCannot() {
        Map<String, String> client =
                Map.of("URL", Server.shared(Engine.SQLITE).http.base(), "API_KEY", Server.KEY);
        Command dry = Command.start(client, "job", "run", "reclamation", "--dry-run");
        assertThat(dry.exitCode()).isZero();
        assertThat(dry.output()).contains("Dry run completed: inactivated 0, deleted 0, released 0");

        Command unknown = Command.start(client, "job", "run", "laundry");
        assertThat(unknown.exitCode()).isEqualTo(1);
        assertThat(unknown.output()).contains("nanny, reclamation, integrity");

        Command nobody = Command.start(Map.of("PORT", String.valueOf(Command.freePort())), "job", "run", "nanny");
        assertThat(nobody.exitCode()).isEqualTo(1);
        assertThat(nobody.output()).contains("No server answers");
    }
}
