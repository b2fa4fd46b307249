package org.shortener.product.deployment;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.shortener.product.support.Command;

/** A real nginx that runs {@code deploy/nginx.conf}, with other ports, paths and certificate and no other change. */
final class NginxProxy implements AutoCloseable {
    private static final String NGINX = System.getenv("SHORTENER_TEST_NGINX");

    /** Logs all it can, as an operator's own configuration may. */
    private static final String MAIN_CONFIGURATION = """
            daemon off; master_process off; pid nginx.pid; error_log main.log info;
            events {}
            http {
              access_log access.log; error_log error.log info;
              client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
              include shortener.conf;
            }
            """;

    final int httpPort = Command.freePort();
    final int httpsPort = Command.freePort();
    private final Path folder = Command.folder("nginx");
    private final Process process;

    NginxProxy(int firstNode, int secondNode) throws IOException {
        assumeTrue(NGINX != null, "No nginx: run scripts/test to get one");
        assertThat(Command.shell("cd '" + folder + "' && openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
                        + " -keyout go.example.com.key -out go.example.com.pem"))
                .isTrue();
        Files.writeString(folder.resolve("nginx.conf"), MAIN_CONFIGURATION);
        Files.writeString(
                folder.resolve("shortener.conf"),
                Command.read(Path.of("..", "deploy", "nginx.conf"))
                        .replace(":8081;", ":" + firstNode + ";")
                        .replace(":8082;", ":" + secondNode + ";")
                        .replace("listen 80", "listen 127.0.0.1:" + httpPort)
                        .replace("listen 443", "listen 127.0.0.1:" + httpsPort)
                        .replaceAll("/etc/ssl/\\w+/|/var/log/nginx/", ""));
        process = new ProcessBuilder(NGINX, "-p", folder + "/", "-c", "nginx.conf", "-e", "main.log").start();
        await().until(() -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
        assertThat(process.isAlive()).as(logs()).isTrue();
    }

    /** Trusts this proxy's certificate alone. */
    SSLContext tls() throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream pem = Files.newInputStream(folder.resolve("go.example.com.pem"))) {
            trusted.setCertificateEntry(
                    "nginx", CertificateFactory.getInstance("X.509").generateCertificate(pem));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    /** The text of all its logs. */
    String logs() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".log"))
                    .map(Command::read)
                    .collect(joining());
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
