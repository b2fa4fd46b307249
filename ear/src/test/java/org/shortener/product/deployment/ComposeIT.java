package org.shortener.product.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jakarta.json.Json;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shortener.product.support.Command;

/** What Docker Compose makes of {@code compose.yaml} and a {@code .env}. It needs no engine for that. */
class ComposeIT {
    private static final String COMPOSE = System.getenv("SHORTENER_TEST_COMPOSE");
    private static final String NODE = "/services/shortener/environment/SHORTENER_";
    private static final String MYSQL = "/services/mysql/environment/MYSQL_";

    private final Path folder = Command.folder("compose");

    @BeforeEach
    void copyTheFile() throws IOException {
        assumeTrue(COMPOSE != null, "No Docker Compose: run scripts/test to get it");
        Files.copy(Path.of("..", "compose.yaml"), folder.resolve("compose.yaml"));
    }

    @Test
    void settingsInTheFileReachTheNodeBesideTheShortNames() throws IOException {
        JsonObject config = configWith("""
                DB_PASSWORD=secret
                BASE_URL=https://go.example.com
                SHORTENER_TRUSTED_PROXIES=172.16.0.0/12
                SHORTENER_VISIT_DAYS=7
                """);

        assertValues(
                config,
                Map.of(
                        NODE + "TRUSTED_PROXIES", "172.16.0.0/12",
                        NODE + "VISIT_DAYS", "7",
                        NODE + "BASE_URL", "https://go.example.com",
                        NODE + "DB_PASSWORD", "secret",
                        MYSQL + "PASSWORD", "secret"));
        assertPublishedOnLoopback(config, 8080);
    }

    @Test
    void fullNamesWinAndMysqlGetsTheSameAccount() throws IOException {
        JsonObject config = configWith("""
                BASE_URL=https://old.example.com
                SHORTENER_BASE_URL=https://go.example.com
                SHORTENER_DB_URL=jdbc:mysql://mysql/shortener?sslMode=REQUIRED
                SHORTENER_DB_USER=links
                SHORTENER_DB_PASSWORD=secret
                """);

        assertValues(
                config,
                Map.of(
                        NODE + "BASE_URL", "https://go.example.com",
                        NODE + "DB_URL", "jdbc:mysql://mysql/shortener?sslMode=REQUIRED",
                        NODE + "DB_USER", "links",
                        MYSQL + "USER", "links",
                        NODE + "DB_PASSWORD", "secret",
                        MYSQL + "PASSWORD", "secret"));
    }

    @Test
    void noSettingCutsTheNodeOffFromItsPortOrItsVolume() throws IOException {
        JsonObject config = configWith("""
                DB_PASSWORD=secret
                SHORTENER_PORT=9000
                SHORTENER_BIND=127.0.0.1
                SHORTENER_DATA_DIR=./data
                """);

        assertValues(
                config,
                Map.of(
                        NODE + "BASE_URL", "http://localhost:9000",
                        NODE + "BIND", "0.0.0.0",
                        NODE + "DATA_DIR", "/data"));
        assertPublishedOnLoopback(config, 9000);
    }

    @Test
    void passwordIsNeededButMayComeFromTheShell() throws IOException {
        Command without = config(Map.of());
        assertThat(without.exitCode()).isNotZero();
        assertThat(without.output()).contains("Set DB_PASSWORD in .env");

        assertValues(parse(config(Map.of("DB_PASSWORD", "secret"))), Map.of(NODE + "DB_PASSWORD", "secret"));
    }

    private static void assertPublishedOnLoopback(JsonObject config, int port) {
        String mapping = "/services/shortener/ports/0/";
        assertValues(
                config,
                Map.of(
                        NODE + "PORT", String.valueOf(port),
                        mapping + "published", String.valueOf(port),
                        mapping + "host_ip", "127.0.0.1"));
        assertThat(config.getValue(mapping + "target")).isEqualTo(Json.createValue(port));
    }

    private static void assertValues(JsonObject config, Map<String, String> expected) {
        expected.forEach((pointer, value) ->
                assertThat(config.getValue(pointer)).as(pointer).isEqualTo(Json.createValue(value)));
    }

    private JsonObject configWith(String dotEnv) throws IOException {
        Files.writeString(folder.resolve(".env"), dotEnv);
        return parse(config(Map.of()));
    }

    private static JsonObject parse(Command command) {
        assertThat(command.exitCode()).as(command.output()).isZero();
        return Json.createReader(new StringReader(command.output())).readObject();
    }

    private Command config(Map<String, String> environment) throws IOException {
        Path output = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(COMPOSE, "--project-name=test", "config", "--format=json")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().clear();
        builder.environment().put("HOME", folder.toString());
        builder.environment().putAll(environment);
        return new Command(builder.start(), output);
    }
}
