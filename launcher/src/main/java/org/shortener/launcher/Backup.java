package org.shortener.launcher;

import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Saves a copy of a running server's embedded database.")
final class Backup implements Runnable {
    @Mixin
    final ConfigOption config = new ConfigOption();

    @Parameters(
            paramLabel = "FILE",
            description = "Where to. A file that is there is replaced only once the copy is whole.")
    Path file;

    @Override
    public void run() {
        Main.OUT.println(String.format(
                Locale.ROOT,
                "Wrote %,d bytes to %s",
                new ApiClient(config.settings()).download("exports/backup", file),
                file));
    }
}
