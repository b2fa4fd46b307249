package org.shortener.storage;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.shortener.settings.StartupException;

/** Brings the database's tables up to this version. One set of migrations serves both engines. */
final class SchemaMigrator {
    private SchemaMigrator() {}

    static Dialect migrate(DataSource source) {
        return migrate(source, "classpath:org/shortener/storage/migration");
    }

    /**
     * The connection that holds the lock also runs the migrations. A second one would sit idle during a long migration, until
     * MySQL's {@code wait_timeout} closed it and freed the lock.
     */
    static Dialect migrate(DataSource source, String location) {
        try (Connection connection = source.getConnection()) {
            Dialect dialect = dialectOf(connection.getMetaData().getDatabaseProductName());
            if (dialect == Dialect.MYSQL
                    && connection.getTransactionIsolation() != Connection.TRANSACTION_READ_COMMITTED) {
                throw new StartupException(
                        "Set the isolation level of the pool behind jdbc/shortener to read-committed, and deploy again.");
            }
            Flyway flyway = Flyway.configure(SchemaMigrator.class.getClassLoader())
                    .dataSource(BorrowedConnection.asSource(source, connection))
                    .locations(location)
                    .failOnMissingLocations(true)
                    .placeholders(dialect.placeholders())
                    .load();
            dialect.alone(connection, () -> migrate(flyway, connection));
            return dialect;
        } catch (SQLException e) {
            throw new StartupException("The database cannot be reached: " + e.getMessage(), e);
        }
    }

    private static void migrate(Flyway flyway, Connection connection) throws SQLException {
        int socketTimeout = connection.getNetworkTimeout();
        try {
            for (MigrationInfo applied : flyway.info().applied()) {
                if (!applied.getState().isResolved()) {
                    throw new StartupException("The database has schema version " + applied.getVersion()
                            + ", from a newer Shortener than this one. Run that version, or restore a backup.");
                }
            }
            connection.setNetworkTimeout(Runnable::run, 0); // Rewriting a large table takes as long as it takes.
            flyway.migrate();
        } catch (FlywayException e) {
            throw new StartupException(
                    "The database could not be migrated. Shortener needs a database of its own, and the right to create"
                            + " tables in it: " + String.valueOf(e.getMessage()).replaceAll("[-\\s]{2,}|\n", " "),
                    e);
        } finally {
            if (!connection.isClosed()) {
                connection.setNetworkTimeout(Runnable::run, socketTimeout);
            }
        }
    }

    private static Dialect dialectOf(String product) {
        return switch (product) {
            case "SQLite" -> Dialect.SQLITE;
            case "MySQL", "MariaDB" -> Dialect.MYSQL;
            default -> throw new StartupException("jdbc/shortener leads to " + product + ". Use MySQL or SQLite.");
        };
    }
}
