package org.shortener.launcher;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;

/**
 * Payara keeps a record of every Batch execution, here in memory, and never removes one. The product keeps its own
 * history, so the records of executions that have ended can go.
 */
final class BatchRepository {
    private static final Logger LOG = Logger.getLogger(BatchRepository.class.getName());

    /** The other tables follow this one by cascading deletes. An execution is left alone while it may be winding up. */
    private static final String PURGE = "DELETE FROM jbatchJOBINSTANCEDATA WHERE jobinstanceid IN (SELECT jobinstanceid"
            + " FROM jbatchEXECUTIONINSTANCEDATA WHERE endtime < DATEADD(SECOND, -30, LOCALTIMESTAMP))";

    private BatchRepository() {}

    static void keepBounded() {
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
                        InitialContext.<DataSource>doLookup("jdbc/__default").getConnection();
                Statement statement = connection.createStatement()) {
            LOG.log(Level.FINE, "Purged {0} Batch executions", statement.executeUpdate(PURGE));
        } catch (SQLException | NamingException e) {
            LOG.log(Level.WARNING, "The Batch repository could not be purged", e);
        }
    }
}
