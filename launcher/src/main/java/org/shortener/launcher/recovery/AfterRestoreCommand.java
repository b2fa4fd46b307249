package org.shortener.launcher.recovery;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.shortener.launcher.cli.CommandException;
import org.shortener.launcher.cli.ConfigOption;
import org.shortener.launcher.cli.Terminal;
import org.shortener.launcher.database.ConnectionPoolFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "after-restore",
        description =
                "Makes a database that you have restored safe to start. Run it with the server's settings, before any node starts.")
public final class AfterRestoreCommand implements Callable<Integer> {
    /** The wait for a heartbeat, which a running node writes every five seconds. */
    private static final Duration HEARTBEAT_WAIT = Duration.ofSeconds(7);

    @Mixin
    final ConfigOption config = new ConfigOption();

    @Mixin
    final RestoreRepair repair = new RestoreRepair();

    @Override
    public Integer call() throws InterruptedException {
        try (HikariDataSource pool = ConnectionPoolFactory.openExisting(config.settings());
                Connection connection = pool.getConnection()) {
            // A backup has the nodes that ran when it was taken, so only a heartbeat that moves shows one that runs
            // now.
            List<String> before = heartbeats(connection);
            if (!before.isEmpty()) {
                Thread.sleep(HEARTBEAT_WAIT);
            }
            if (!heartbeats(connection).equals(before)) {
                throw new CommandException(
                        "A node is running on this database, and has codes in its memory. Stop every node first.");
            }
            repair.apply(connection);
        } catch (SQLException e) {
            throw new CommandException(
                    "The database refused the change, or is not a Shortener's: " + e.getMessage(), e);
        }
        Terminal.OUT.println(RestoreRepair.DONE);
        return 0;
    }

    private static List<String> heartbeats(Connection connection) throws SQLException {
        return RestoreRepair.column(connection, "SELECT heartbeat_at FROM node ORDER BY id");
    }
}
