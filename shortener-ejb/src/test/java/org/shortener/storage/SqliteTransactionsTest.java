package org.shortener.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

class SqliteTransactionsTest {
    private final TestDatabase db = TestDatabase.create(Engine.SQLITE);
    private Connection connection;

    @BeforeEach
    void connect() throws SQLException {
        db.execute("CREATE TABLE note (text)");
        connection = Dialect.SQLITE.prepare(db.connect());
        execute(connection, "PRAGMA busy_timeout = 1");
    }

    @AfterEach
    void close() throws SQLException {
        connection.close();
    }

    @Test
    void transactionsStayWholeAfterOneMetALock() throws SQLException {
        try (Connection other = db.connect()) {
            execute(other, "BEGIN IMMEDIATE");
            assertThatThrownBy(() -> connection.setAutoCommit(false)).hasMessageContaining("SQLITE_BUSY");
        }
        assertTransactionsAreWhole();
    }

    @Test
    void transactionsStayWholeAfterAFullDiskEndedOne() throws SQLException {
        execute(connection, "PRAGMA max_page_count = 10");
        connection.setAutoCommit(false);
        assertThatThrownBy(() -> execute(connection, "INSERT INTO note VALUES (zeroblob(1000000))"))
                .hasMessageContaining("SQLITE_FULL");
        connection.rollback();
        assertTransactionsAreWhole();
    }

    private void assertTransactionsAreWhole() throws SQLException {
        connection.setAutoCommit(false);
        execute(connection, "INSERT INTO note VALUES ('rolled back')");
        connection.rollback();
        connection.setAutoCommit(false);
        execute(connection, "INSERT INTO note VALUES ('kept')");
        connection.commit();
        assertThat(db.query("SELECT text FROM note")).containsExactly("kept");
    }

    private static void execute(Connection on, String sql) throws SQLException {
        try (Statement statement = on.createStatement()) {
            statement.execute(sql);
        }
    }
}
