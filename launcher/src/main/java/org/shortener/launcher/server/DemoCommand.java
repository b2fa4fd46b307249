package org.shortener.launcher.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.shortener.launcher.cli.ConfigOption;
import org.shortener.launcher.cli.Terminal;
import org.shortener.launcher.database.DataFolder;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "demo",
        description = "Serves a made-up year of links from a temporary folder, which goes when it stops.")
public final class DemoCommand implements Callable<Integer> {
    /** The settings that the demo reads. All others are ignored, so the demo cannot reach a real database or data folder. */
    private static final List<Setting<?>> ALLOWED_SETTINGS =
            List.of(Setting.PORT, Setting.BIND, Setting.BASE_URL, Setting.ADMIN_PASSWORD, Setting.ADMIN_API_KEY);

    @Mixin
    final ConfigOption config = new ConfigOption();

    @Override
    public Integer call() throws InterruptedException, IOException {
        Path folder = Files.createTempDirectory("shortener-demo-");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> removeWhenStopped(folder)));
        Function<String, Optional<String>> given = config.source();
        Map<String, String> overrides = Map.of(
                Setting.DATA_DIR.property(),
                folder.toString(),
                Setting.POOL_TARGET.property(),
                "100",
                Setting.TRUSTED_PROXIES.property(),
                "127.0.0.1",
                Setting.COUNTRY_HEADER.property(),
                "X-Country");
        System.setProperty("org.shortener.demo", "true");
        ServerProcess server = ServerProcess.start(new Settings(name -> overrides.containsKey(name)
                ? Optional.of(overrides.get(name))
                : given.apply(name)
                        .filter(value ->
                                ALLOWED_SETTINGS.stream().anyMatch(setting -> name.startsWith(setting.property())))));
        Terminal.OUT.println("Making a year of demo data");
        DeployedApplication.fillDemo();
        Terminal.OUT.println(
                "This is demo data. The users marketing, support, ops and audit have the same password as admin.");
        server.announce();
        return server.awaitStop();
    }

    /** The shutdown hook that deletes the folder. It runs beside Payara's own, so it waits until the application is undeployed. */
    private static void removeWhenStopped(Path folder) {
        for (int waited = 0; waited < 200 && DeployedApplication.isDeployed(); waited++) {
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
        try {
            DataFolder.delete(folder);
        } catch (IOException | UncheckedIOException e) {
            Terminal.ERR.println("The demo's folder " + folder + " could not be removed.");
        }
    }
}
