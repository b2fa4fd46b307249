package org.shortener.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shortener.testing.Engine;
import org.shortener.testing.Pools;
import org.shortener.testing.TestDatabase;

class SchemaTest {
    @Test
    void longMigrationOutlastsTheSocketTimeOutOnTheConnectionThatHoldsTheLock(@TempDir Path migrations)
            throws IOException, SQLException {
        TestDatabase db = TestDatabase.create(Engine.MYSQL);
        Files.writeString(migrations.resolve("V1__slow.sql"), """
                DO SLEEP(3);
                CREATE TABLE seen (locked BOOLEAN);
                INSERT INTO seen VALUES (IS_USED_LOCK(CONCAT('shortener:', DATABASE())) = CONNECTION_ID());
                """);
        String impatient = db.url() + "?socketTimeout=2000";
        try (HikariDataSource pool = Pools.of(new TestDatabase(Engine.MYSQL, impatient))) {
            SchemaMigrator.migrate(pool, "filesystem:" + migrations);

            assertThat(db.number("SELECT locked FROM seen")).isOne();
            try (Connection connection = pool.getConnection()) {
                assertThat(connection.getNetworkTimeout()).isEqualTo(2000);
            }
        }
    }
}
