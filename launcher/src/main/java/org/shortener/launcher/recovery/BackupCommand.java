package org.shortener.launcher.recovery;

import java.nio.file.Path;
import org.shortener.launcher.cli.ConfigOption;
import org.shortener.launcher.client.ApiClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Saves a copy of a running server's embedded database.")
public final class BackupCommand implements Runnable {
    @Mixin
    final ConfigOption config = new ConfigOption();

    @Parameters(
            paramLabel = "FILE",
            description = "Where to. A file that is there is replaced only once the copy is whole.")
    Path file;

    @Override
    public void run() {
        new ApiClient(config.settings()).save("exports/backup", file);
    }
}
