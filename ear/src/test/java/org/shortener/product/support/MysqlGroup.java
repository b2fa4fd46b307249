package org.shortener.product.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.shortener.testing.Crowd;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/** Three MySQL servers on loopback in one replication group, with MySQL's default settings for failover. */
public final class MysqlGroup implements AutoCloseable {
    private static final String NAME = UUID.randomUUID().toString();

    private final Path folder = Files.createTempDirectory("group");
    private final List<Integer> ports =
            Stream.generate(Command::freePort).distinct().limit(3).toList();
    private final Map<Integer, Process> members = new LinkedHashMap<>();
    private final List<Process> strays = new ArrayList<>();

    public MysqlGroup() throws IOException {}

    /** Skips the test without a MySQL that has Group Replication, which MariaDB has not. */
    public static void assumeAvailable() {
        assumeTrue(
                OwnMysql.MYSQLD != null && !Command.shell("'" + OwnMysql.MYSQLD + "' --version | grep -qi mariadb"),
                "No mysqld of MySQL: run scripts/test to get one");
    }

    /** The first host in the URL becomes the primary. */
    public void start() throws IOException {
        Files.writeString(folder.resolve("init.sql"), """
                SET sql_log_bin = 0;
                CREATE USER IF NOT EXISTS shortener@'127.0.0.1';
                GRANT ALL ON *.* TO shortener@'127.0.0.1' WITH GRANT OPTION;
                CREATE USER IF NOT EXISTS recovery@'127.0.0.1' IDENTIFIED BY 'recovery';
                GRANT REPLICATION SLAVE, CONNECTION_ADMIN, BACKUP_ADMIN, GROUP_REPLICATION_STREAM ON *.* TO recovery@'127.0.0.1';
                """);
        List<Process> servers = Crowd.of(ports.size(), i -> {
            assertThat(mysqld(ports.get(i), "--initialize-insecure")
                            .onExit()
                            .join()
                            .exitValue())
                    .isZero();
            return boot(ports.get(i));
        });
        for (int port : ports) {
            members.put(port, servers.get(members.size()));
            TestDatabase member = at(port, "");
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

    public String url() {
        return "jdbc:mysql://" + hosts() + "/shortener";
    }

    public TestDatabase primary() {
        return at(primaryPort(), "shortener");
    }

    public void killPrimary() {
        members.remove(primaryPort()).destroyForcibly().onExit().join();
    }

    /** It leaves the group in good order, so the others elect a new one at once. */
    public void stopPrimary() {
        Process primary = members.remove(primaryPort());
        primary.destroy();
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> primaryPort() > 0);
        primary.destroyForcibly().onExit().join(); // The rest of its shutdown takes most of a minute.
    }

    /** Starts the first primary again, writable and outside the group. */
    public TestDatabase startStray() {
        strays.add(boot(ports.getFirst()));
        TestDatabase stray = at(ports.getFirst(), "shortener");
        assertThat(stray.number("SELECT @@global.read_only")).isZero();
        return stray;
    }

    /** Freezes every member but the primary for as long as the action takes. */
    public void withoutQuorum(Runnable action) {
        Process primary = members.get(primaryPort());
        String others = members.values().stream()
                .filter(member -> !member.equals(primary))
                .map(member -> String.valueOf(member.pid()))
                .collect(joining(" "));
        assertThat(Command.shell("kill -STOP " + others)).isTrue();
        try {
            action.run();
        } finally {
            assertThat(Command.shell("kill -CONT " + others)).isTrue();
        }
    }

    @Override
    public void close() throws IOException {
        Stream.concat(members.values().stream(), strays.stream())
                .forEach(member -> member.destroyForcibly().onExit().join());
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }

    private Process boot(int port) {
        Process server = mysqld(
                port,
                "--init-file=" + folder.resolve("init.sql"),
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
                "--group-replication-group-seeds=" + hosts());
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .until(() -> at(port, "").number("SELECT 1") == 1);
        return server;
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
