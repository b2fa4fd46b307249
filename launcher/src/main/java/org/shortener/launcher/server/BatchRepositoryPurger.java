package org.shortener.launcher.server;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;

/**
 * Purges Payara's Batch job repository. Payara keeps a record of every Batch execution, here in memory, and never
 * removes one. The product keeps its own history, so the records of executions that have ended can go.
 */
final class BatchRepositoryPurger {
    private static final Logger LOG = Logger.getLogger(BatchRepositoryPurger.class.getName());

    /** Selects the executions that have ended, except the latest, which may still be finishing. */
    private static final String ENDED =
            "SELECT jobinstanceid FROM jbatchEXECUTIONINSTANCEDATA WHERE endtime < DATEADD(SECOND, -30, LOCALTIMESTAMP)";

    /** The deletes, in the order that the foreign keys allow. The two tables of statuses follow by cascade. */
    private static final List<String> DELETES = List.of(
            "DELETE FROM jbatchCHECKPOINTDATA WHERE id LIKE CONCAT(?, ',%')",
            "DELETE FROM jbatchSTEPEXECUTIONINSTANCEDATA WHERE jobexecid IN (SELECT jobexecid FROM jbatchEXECUTIONINSTANCEDATA WHERE jobinstanceid = ?)",
            "DELETE FROM jbatchEXECUTIONINSTANCEDATA WHERE jobinstanceid = ?",
            "DELETE FROM jbatchJOBINSTANCEDATA WHERE jobinstanceid = ?");

    private static final String ROWS_LEFT =
            "SELECT SUM(row_count_estimate) FROM information_schema.tables WHERE table_name LIKE 'JBATCH%'";

    private BatchRepositoryPurger() {}

    static void start() {
        Thread.ofPlatform().name("batch-purge").daemon().start(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.parkNanos(Duration.ofMinutes(1).toNanos());
                purge();
            }
        });
    }

    @SuppressWarnings("BanJNDI") // The name is a constant.
    private static void purge() {
        try (Connection connection =
                InitialContext.<DataSource>doLookup("jdbc/__default").getConnection()) {
            // The tables are made with the first job.
            List<Long> ended = numbers(connection, ROWS_LEFT).getFirst() == 0 ? List.of() : numbers(connection, ENDED);
            if (ended.isEmpty()) {
                return;
            }
            for (String delete : DELETES) {
                try (PreparedStatement statement = connection.prepareStatement(delete)) {
                    for (long id : ended) {
                        statement.setLong(1, id);
                        statement.executeUpdate();
                    }
                }
            }
            LOG.info("Purged " + ended.size() + " Batch executions; "
                    + numbers(connection, ROWS_LEFT).getFirst() + " rows are left");
        } catch (SQLException | NamingException e) {
            LOG.log(Level.WARNING, "The Batch repository could not be purged", e);
        }
    }

    private static List<Long> numbers(Connection connection, String select) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(select)) {
            List<Long> numbers = new ArrayList<>();
            while (rows.next()) {
                numbers.add(rows.getLong(1));
            }
            return numbers;
        }
    }
}
