package org.shortener.product.bench;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.shortener.product.support.Command;
import org.shortener.product.support.OwnMysql;
import org.shortener.product.support.Server;
import org.shortener.product.support.SlowClients;
import org.shortener.product.support.UnreadReplies;
import org.shortener.testing.Engine;

/**
 * {@code scripts/bench faults}: one node under steady load, on each database, while one thing after another goes wrong. It
 * fails if an acknowledged link is lost, if a client gets anything but its answer or a 503, or if the node needs help to recover.
 */
final class FaultsBench {
    private static final int KILLS = Integer.getInteger("kills", 20);
    private static final int NANNY_RUNS = Integer.getInteger("nannyRuns", 10_000);
    private static final Duration OUTAGE = Duration.ofSeconds(20);

    private final SmallDisk disk;
    private final OwnMysql mysql;
    private final Server server;

    private final SteadyLoad load;

    /** With no MySQL it runs on SQLite. */
    private FaultsBench(SmallDisk disk, OwnMysql mysql) {
        this.disk = disk;
        this.mysql = mysql;
        Map<String, String> settings =
                new HashMap<>(Map.of("DATA_DIR", disk.folder().resolve("data").toString()));
        if (mysql != null) {
            settings.put("DB_URL", mysql.database().url());
        }
        server = new Server(mysql == null ? Engine.SQLITE : Engine.MYSQL, "serve", settings);

        load = new SteadyLoad(List.of(server));
    }

    public static void main(String[] args) throws IOException {
        for (String engine : System.getProperty("engines", "SQLite,MySQL").split(",", -1)) {
            System.out.println("On " + engine);
            try (SmallDisk disk = SmallDisk.mount();
                    OwnMysql mysql = engine.equals("MySQL") ? new OwnMysql(disk.folder()) : null) {
                FaultsBench bench = new FaultsBench(disk, mysql);
                try {
                    bench.load.during(bench::breakThings);
                    bench.load.check(bench.server.database);
                    bench.manyNannyRuns();
                } finally {
                    bench.server.kill();
                    Command.shell("cp " + disk.folder().resolve("data/logs/server.log") + " target/faults-" + engine
                            + ".log");
                }
            }
        }
    }

    private void breakThings() {
        phase("Baseline, all well", () -> SteadyLoad.pause(Duration.ofSeconds(5)));

        if (mysql == null) {
            phase("The database locked", this::lockSqlite);
        } else {
            phase("The database killed", () -> outage(mysql::close, mysql::start));
            phase("The database frozen", () -> outage(() -> mysql.signal("STOP"), () -> mysql.signal("CONT")));
        }
        if (disk.mounted()) {
            phase("The disk full", () -> outage(disk::fill, this::freeDisk));
        } else {
            System.out.println("SKIPPED: the full disk, since no small file system could be mounted");
        }
        phase("Slow clients", () -> new SlowClients(server).dawdle(OUTAGE));
        phase("Unread replies", () -> new UnreadReplies(server).during(() -> SteadyLoad.pause(OUTAGE)));
        phase("Ten times the load", () -> new Overload(server).run(OUTAGE));
        phase("A stampede", () -> new Stampede(server).run());
        phase(KILLS + " rounds of kill -9", this::kill);
    }

    private void phase(String name, Runnable trouble) {
        trouble.run();
        load.awaitLinks(300);
        load.report(name);
    }

    /** Every other kill comes while an import is under way, and those that find its lease free start the nanny too. */
    private void kill() {
        int cutShort = 0;
        for (int round = 0; round < KILLS; round++) {
            load.awaitLinks(100);
            if (round % 2 == 1) {
                String file = IntStream.range(0, 50_000)
                        .mapToObj(i -> "k" + i + "," + Load.target(i) + "\n")
                        .collect(joining("", "code,url\n", ""));
                server.http.api("POST", "/imports", file);
                server.http.api("POST", "/jobs/nanny/runs", "");
                server.http.api("POST", "/jobs/integrity/runs", "");
                SteadyLoad.pause(Duration.ofMillis(50L * round));
            }
            load.down.add(server);
            server.kill();
            cutShort += server.database.number("SELECT COUNT(*) FROM job_run WHERE status = 'RUNNING' AND started_at > "
                                    + server.startedAt)
                            > 0
                    ? 1
                    : 0;
            server.start();
            load.down.clear();
        }
        await().atMost(Duration.ofMinutes(1))
                .until(() -> server.database.number("SELECT COUNT(*) FROM job_run WHERE status = 'RUNNING'") == 0);
        System.out.println(cutShort + " of the kills came in the middle of a job");
    }

    private static void outage(Runnable begin, Runnable end) {
        begin.run();
        SteadyLoad.pause(OUTAGE);
        end.run();
    }

    /** An embedded database cannot stop without its process. Another program holding its lock comes nearest. */
    private void lockSqlite() {
        try (Connection connection = server.database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            SteadyLoad.pause(OUTAGE);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** MySQL may end itself when it cannot write, and whatever supervises it then starts it again. */
    private void freeDisk() {
        disk.free();
        if (mysql != null && !mysql.isAlive()) {
            System.out.println("MySQL ended itself on the full disk, and is started again");
            mysql.start();
        }
    }

    private void manyNannyRuns() {
        Ledger ledger = new Ledger(server);
        List<Long> heap = new ArrayList<>();
        for (int run = 1; run <= NANNY_RUNS; run++) {
            while (server.http.api("POST", "/jobs/nanny/runs", "").status() != 202) {
                SteadyLoad.pause(Duration.ofMillis(2));
            }
            if (run % (NANNY_RUNS / 5) == 0) {
                heap.add(ledger.liveMegabytes());
            }
        }
        Path log = disk.folder().resolve("data/logs/server.log");
        Supplier<Long> batchRows = () -> Pattern.compile("executions; (\\d+) rows")
                .matcher(Command.read(log))
                .results()
                .map(purge -> Long.valueOf(purge.group(1)))
                .reduce((earlier, later) -> later)
                .orElse(Long.MAX_VALUE);
        await().atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofSeconds(2))
                .until(() -> batchRows.get() < 100
                        && server.database.number("SELECT COUNT(*) FROM job_run WHERE job = 'NANNY'") <= 1001);
        File[] logs = log.getParent().toFile().listFiles();
        System.out.printf(
                "After %,d nanny runs: live heap by fifths %s MB and then %d MB; %d rows in the Batch repository, %,d runs kept, %d MB of logs in %d files%n",
                NANNY_RUNS,
                heap,
                ledger.liveMegabytes(),
                batchRows.get(),
                server.database.number("SELECT COUNT(*) FROM job_run WHERE job = 'NANNY'"),
                Stream.of(logs).mapToLong(File::length).sum() >> 20,
                logs.length);
    }
}
