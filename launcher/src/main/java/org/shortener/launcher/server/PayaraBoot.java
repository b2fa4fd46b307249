package org.shortener.launcher.server;

import static java.util.Objects.requireNonNull;

import fish.payara.micro.boot.PayaraMicroLauncher;
import java.io.IOException;
import java.io.InputStream;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.settings.StartupException;

/** Boots Payara Micro with the product's WAR, on one port and with nothing else exposed. */
final class PayaraBoot {
    private static final String NETWORK = "set configs.config.server-config.network-config.";
    private static final String LISTENER = NETWORK + "network-listeners.network-listener.http-listener.";

    /** A strong reference, since a logger that is garbage-collected loses its filter. */
    private static final Logger WEB_LOG = Logger.getLogger("jakarta.enterprise.web");

    private PayaraBoot() {}

    static void boot(Settings settings, Path runtime) {
        InetAddress address = settings.get(Setting.BIND);
        System.setProperty(
                "fish.payara.micro.UnpackDir", runtime.resolve("jars").toString());
        System.setProperty("java.net.preferIPv4Stack", String.valueOf(address instanceof Inet4Address));
        try {
            Path before = copy("before-boot.txt", runtime);
            Files.write(
                    before,
                    List.of(
                            LISTENER + "address=" + address.getHostAddress(),
                            LISTENER + "port=" + settings.get(Setting.PORT),
                            NETWORK + "transports.transport.tcp.acceptor-threads="
                                    + Math.max(1, Runtime.getRuntime().availableProcessors() / 2)),
                    StandardOpenOption.APPEND);
            String[] arguments = Stream.of(
                            // Without these two it multicasts, and phones home.
                            List.of("--nohazelcast", "--disablephonehome"),
                            List.of("--rootdir", Files.createDirectory(runtime.resolve("payara"))),
                            List.of("--logproperties", copy("logging.properties", runtime)),
                            List.of("--prebootcommandfile", before),
                            List.of("--postbootcommandfile", copy("after-boot.txt", runtime)),
                            List.of("--postdeploycommandfile", copy("after-deploy.txt", runtime)),
                            List.of("--deploy", war(), "--contextroot", "/"))
                    .flatMap(List::stream)
                    .map(Object::toString)
                    .toArray(String[]::new);
            PayaraMicroLauncher.main(arguments);
            WEB_LOG.setFilter(entry -> !isClientDisconnect(String.valueOf(entry.getMessage())));
        } catch (Exception e) {
            Logger.getLogger(PayaraBoot.class.getName()).log(Level.SEVERE, "Payara did not boot", e);
            throw new StartupException(ServerLog.startupFailureMessage(), e);
        }
    }

    /** Whether a log message is about a client that disconnected. Payara flushes an error page itself, and warns if the client has gone by then. */
    private static boolean isClientDisconnect(String message) {
        return message.contains("Exception processing ErrorPage") && message.contains("java.io.IOException");
    }

    /** The product's WAR, which is beside the launcher's jar. */
    private static Path war() throws URISyntaxException {
        return Path.of(PayaraBoot.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .resolveSibling("shortener.war");
    }

    private static Path copy(String resource, Path folder) throws IOException {
        try (InputStream in = requireNonNull(PayaraBoot.class.getResourceAsStream(resource))) {
            Files.copy(in, folder.resolve(resource));
        }
        return folder.resolve(resource);
    }
}
