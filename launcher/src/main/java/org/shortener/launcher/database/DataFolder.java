package org.shortener.launcher.database;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.settings.StartupException;

/** The data folder: the SQLite database if there is one, the logs, and the server's working files. */
public final class DataFolder {
    /** The file locks, referenced for as long as the process lives, since a lock ends when its channel is collected. */
    private static final List<FileLock> LOCKS = new ArrayList<>();

    private final Path root;
    private final Path runtime;

    private DataFolder(Path root, Path runtime) {
        this.root = root;
        this.runtime = runtime;
    }

    /** Locks and prepares the folder. With SQLite the lock is exclusive. Nodes on MySQL may share one, each with its own working files. */
    public static DataFolder claim(Settings settings) {
        Path root = settings.get(Setting.DATA_DIR).toAbsolutePath().normalize();
        String name = settings.given(Setting.DB_URL).isEmpty() ? "runtime" : "runtime-" + settings.get(Setting.PORT);
        try {
            makePrivate(root);
            FileLock lock = FileChannel.open(
                            root.resolve(name + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                    .tryLock();
            if (lock == null) {
                throw new StartupException("Another Shortener is using the data folder " + root
                        + ". Stop it, or set SHORTENER_DATA_DIR to another folder. Only MySQL can be shared.");
            }
            LOCKS.add(lock);
            DataFolder folder = new DataFolder(root, root.resolve(name));
            delete(folder.runtime);
            Files.createDirectories(folder.runtime);
            Files.createDirectories(folder.logs());
            return folder;
        } catch (IOException e) {
            throw new StartupException(
                    "The data folder " + root + " cannot be written. Set SHORTENER_DATA_DIR to one that can.", e);
        }
    }

    public static Path database(Settings settings) {
        return settings.get(Setting.DATA_DIR).toAbsolutePath().normalize().resolve("shortener.db");
    }

    public Path logs() {
        return root.resolve("logs");
    }

    /** The folder for working files, which is emptied at every start. */
    public Path runtime() {
        return runtime;
    }

    private static void makePrivate(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            if (Files.getFileStore(folder).supportsFileAttributeView("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
        }
    }

    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
