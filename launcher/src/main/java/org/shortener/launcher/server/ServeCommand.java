package org.shortener.launcher.server;

import java.util.concurrent.Callable;
import org.shortener.launcher.cli.ConfigOption;
import org.shortener.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "serve", description = "Runs the server in the foreground.")
public final class ServeCommand implements Callable<Integer> {
    @Mixin
    final ConfigOption config = new ConfigOption();

    @Override
    public Integer call() throws InterruptedException {
        Settings settings = config.settings();
        ServerProcess server = ServerProcess.start(settings);
        server.announce();
        return server.awaitStop();
    }
}
