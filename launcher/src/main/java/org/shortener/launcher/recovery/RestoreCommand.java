package org.shortener.launcher.recovery;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import org.shortener.launcher.cli.CommandException;
import org.shortener.launcher.cli.ConfigOption;
import org.shortener.launcher.cli.Terminal;
import org.shortener.launcher.database.DataFolder;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Puts a backup in place of the embedded database, and does after-restore. Stop the server first.")
public final class RestoreCommand implements Runnable {
    @Mixin
    final ConfigOption config = new ConfigOption();

    @Mixin
    final RestoreRepair repair = new RestoreRepair();

    @Parameters(paramLabel = "FILE", description = "A file from \"backup\".")
    Path file;

    @Override
    public void run() {
        Settings settings = config.settings();
        if (settings.given(Setting.DB_URL).isPresent()) {
            throw new CommandException(
                    "SHORTENER_DB_URL is set. Restore MySQL with its own tools, and then run after-restore.");
        }
        CommandException.requireReadable(file);
        LogManager.getLogManager().reset();
        Path database = DataFolder.database(settings);
        Path copy = DataFolder.claim(settings).runtime().resolve("restored.db");
        try {
            // All is done to a copy, so a crash leaves either the old database or a whole new one that is safe to
            // start.
            Files.copy(file, copy);
            prepare(copy);
            Optional<Path> aside = setAside(database);
            Files.move(copy, database, StandardCopyOption.ATOMIC_MOVE);
            Terminal.OUT.println("Restored " + file + "."
                    + aside.map(folder -> " The database that it replaces is in " + folder + ".")
                            .orElse(""));
            Terminal.OUT.println(RestoreRepair.DONE);
        } catch (IOException e) {
            throw new CommandException("The backup could not be copied into the data folder: " + e, e);
        }
    }

    private void prepare(Path copy) {
        String notABackup = file + " is not a whole backup of a Shortener. Nothing was changed.";
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + copy.toUri())) {
            if (!RestoreRepair.column(connection, "PRAGMA integrity_check").equals(List.of("ok"))) {
                throw new CommandException(notABackup);
            }
            repair.apply(connection);
        } catch (SQLException e) {
            throw new CommandException(notABackup, e);
        }
    }

    /** Moves the old database aside. Its write-ahead log must never meet another database. The file itself is copied, so that there is never none. */
    private static Optional<Path> setAside(Path database) throws IOException {
        List<Path> files = Stream.of("", "-wal", "-shm")
                .map(end -> Path.of(database + end))
                .filter(Files::exists)
                .toList();
        if (files.isEmpty()) {
            return Optional.empty();
        }
        Path folder = Files.createTempDirectory(requireNonNull(database.getParent()), "before-restore-");
        for (Path each : files) {
            if (each.equals(database)) {
                Files.copy(each, folder.resolve(each.getFileName()));
            } else {
                Files.move(each, folder.resolve(each.getFileName()));
            }
        }
        return Optional.of(folder);
    }
}
