package org.shortener.testing;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import javax.sql.DataSource;
import org.shortener.code.Base62;

/** The usual way: draw a code, read whether it is free, and insert, in one transaction for each link. It writes the same rows. */
public final class NaiveCreator {
    private final DataSource connections;
    private final AtomicLong ids = new AtomicLong();
    public final AtomicLong retries = new AtomicLong();

    public NaiveCreator(DataSource connections) {
        this.connections = connections;
    }

    public void create(String url, int bodyLength) {
        try (Connection connection = connections.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            while (!tryCode(statement, "u1" + Base62.random(bodyLength), url)) {
                retries.incrementAndGet();
            }
            connection.commit();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private boolean tryCode(Statement statement, String code, String url) throws SQLException {
        try (ResultSet taken =
                statement.executeQuery("SELECT 1 FROM code_registry WHERE domain_id = 1 AND code = '" + code + "'")) {
            if (taken.next()) {
                return false;
            }
        }
        long id = ids.incrementAndGet();
        if (statement.executeUpdate(
                        "INSERT IGNORE INTO code_registry VALUES ('" + code + "', 1, " + id + ", 'HELD', 1)")
                == 0) {
            return false;
        }
        statement.executeUpdate(
                "INSERT INTO link (id, domain_id, code, origin, region, owner_id, url, url_hash, state, since, exempt, pinned,"
                        + " disabled, blocked, created_at, visits, asks) VALUES (" + id + ", 1, '" + code
                        + "', 'GENERATED', 'u1', 1, '" + url + "', "
                        + ThreadLocalRandom.current().nextLong() + ", 'ACTIVE', " + id + ", 0, 0, 0, 0, " + id
                        + ", 0, 0)");
        statement.executeUpdate(
                "INSERT INTO audit_event (id, happened_at, type, actor, code, domain_id, seq, link_id, after_json) VALUES ("
                        + id + ", " + id + ", 'CREATED', 'admin', '" + code + "', 1, 1, " + id + ", '{\"url\":\"" + url
                        + "\",\"state\":\"active\"}')");
        return true;
    }
}
