package org.shortener.product.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shortener.product.support.Command;
import org.shortener.testing.Engine;
import org.shortener.testing.TestDatabase;

/** A backup is a release's SQLite file, and {@code restore} has to work on it before any migration has run. */
class ReleasedBackupIT {
    @ParameterizedTest
    @MethodSource("org.shortener.product.upgrade.RecordedRelease#all")
    void backupOfAReleaseIsRestored(RecordedRelease release) throws IOException, SQLException {
        Path backup = Command.folder("backup").resolve("old.db");
        new SqlDump(Files.readAllLines(release.dump(Engine.SQLITE))).loadInto(TestDatabase.at(backup));
        Path data = Command.folder("restored");

        Command restore = Command.start(Map.of("DATA_DIR", data.toString()), "restore", backup.toString());

        assertThat(restore.exitCode()).as(restore.output()).isZero();
        TestDatabase restored = TestDatabase.at(data.resolve("shortener.db"));
        String links = "SELECT id, code, state FROM link ORDER BY id";
        assertThat(restored.query(links)).isEqualTo(TestDatabase.at(backup).query(links));
        assertThat(restored.number("SELECT COUNT(*) FROM code_pool_u1")).isZero();
    }
}
