package org.shortener.launcher.client;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shortener.launcher.cli.ConfigOption;
import org.shortener.launcher.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "shorten", description = "Makes a link on a running server, and prints it.")
public final class ShortenCommand implements Runnable {
    @Mixin
    final ConfigOption config = new ConfigOption();

    @Parameters(paramLabel = "URL", description = "Where the link leads.")
    String url;

    @Option(names = "--code", paramLabel = "CODE", description = "A custom code.")
    @Nullable
    String code;

    @Override
    public void run() {
        Map<String, String> link = code == null ? Map.of("url", url) : Map.of("url", url, "code", code);
        Terminal.OUT.println(
                new ApiClient(config.settings()).post("links", link).getString("shortUrl"));
    }
}
