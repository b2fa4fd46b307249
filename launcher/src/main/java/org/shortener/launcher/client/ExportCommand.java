package org.shortener.launcher.client;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.shortener.launcher.cli.ConfigOption;
import org.shortener.launcher.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a running server's links as CSV, which \"import\" reads.")
public final class ExportCommand implements Runnable {
    @Mixin
    final ConfigOption config = new ConfigOption();

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Where to. Default: standard output.")
    @Nullable
    Path file;

    @Override
    public void run() {
        ApiClient api = new ApiClient(config.settings());
        if (file == null) {
            api.download("exports/links.csv", Terminal.OUT);
        } else {
            api.save("exports/links.csv", file);
        }
    }
}
