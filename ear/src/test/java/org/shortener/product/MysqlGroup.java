package org.shortener.product;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/** Three MySQL servers on loopback in one replication group, with MySQL's default settings for failover. */
final class MysqlGroup implements AutoCloseable {
    private static final String NAME = UUID.randomUUID().toString();

    private final Path folder = Files.createTempDirectory("group");
    private final List<Integer> ports =
            Stream.generate(Command::freePort).distinct().limit(3).toList();
    private final Map<Integer, Process> members = new LinkedHashMap<>();

    MysqlGroup() throws IOException {}

    void start() throws IOException, InterruptedException {
        for (int port : ports) {
            assertThat(mysqld(port, "--initialize-insecure").waitFor()).isZero();
            Path init = Files.writeString(folder.resolve("init.sql"), """
                    SET sql_log_bin = 0;
                    CREATE USER shortener@'127.0.0.1';
                    GRANT ALL ON *.* TO shortener@'127.0.0.1';
                    CREATE USER recovery@'127.0.0.1' IDENTIFIED BY 'recovery';
                    GRANT REPLICATION SLAVE, CONNECTION_ADMIN, BACKUP_ADMIN, GROUP_REPLICATION_STREAM ON *.* TO recovery@'127.0.0.1';
                    """);
            members.put(
                    port,
                    mysqld(
                            port,
                            "--init-file=" + init,
                            "--server-id=" + port,
                            "--report-host=127.0.0.1",
                            "--gtid-mode=ON",
                            "--enforce-gtid-consistency=ON",
                            "--plugin-load-add=group_replication.so",
                            "--group-replication-group-name=" + NAME,
                            "--group-replication-start-on-boot=OFF",
                            "--group-replication-communication-stack=MYSQL",
                            "--group-replication-recovery-get-public-key=ON",
                            "--group-replication-ssl-mode=REQUIRED",
                            "--group-replication-recovery-use-ssl=ON",
                            "--group-replication-local-address=127.0.0.1:" + port,
                            "--group-replication-group-seeds=" + hosts()));
            TestDatabase member = at(port, "");
            await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> member.number("SELECT 1") == 1);
            member.execute("SET GLOBAL group_replication_bootstrap_group = " + (members.size() == 1 ? "ON" : "OFF"));
            member.execute("START GROUP_REPLICATION USER = 'recovery', PASSWORD = 'recovery'");
            member.execute("SET GLOBAL group_replication_bootstrap_group = OFF");
            await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> members.size()
                                    == member.number(
                                            "SELECT COUNT(*) FROM performance_schema.replication_group_members WHERE member_state = 'ONLINE'"));
        }
        at(primaryPort(), "").execute("CREATE DATABASE shortener");
    }

    String url() {
        return "jdbc:mysql://" + hosts() + "/shortener";
    }

    TestDatabase primary() {
        return at(primaryPort(), "shortener");
    }

    void killPrimary() {
        members.remove(primaryPort()).destroyForcibly().onExit().join();
    }

    @Override
    public void close() throws IOException {
        members.values().forEach(member -> member.destroyForcibly().onExit().join());
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }

    private int primaryPort() {
        return members.keySet().stream()
                .filter(port -> at(port, "").number("SELECT @@global.read_only") == 0)
                .findFirst()
                .orElseThrow();
    }

    private String hosts() {
        return ports.stream().map(port -> "127.0.0.1:" + port).collect(joining(","));
    }

    private static TestDatabase at(int port, String database) {
        return new TestDatabase(Engine.MYSQL, "jdbc:mysql://127.0.0.1:" + port + "/" + database);
    }

    private Process mysqld(int port, String... options) {
        return OwnMysql.launch(folder.resolve("data" + port), port, options);
    }
}
