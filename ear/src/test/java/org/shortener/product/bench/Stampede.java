package org.shortener.product.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.shortener.product.support.Server;
import org.shortener.product.support.SlowClients;

/** More requests at one moment than the queue of Payara's workers has room for. */
record Stampede(Server server) {

    private static final int REQUESTS = 8000;
    private static final byte[] REQUEST = ("GET /api/v1/links?limit=1 HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer "
                    + Server.KEY + "\r\n\r\n")
            .getBytes(US_ASCII);

    void run() {
        List<Socket> sockets = new ArrayList<>();
        Map<String, Integer> statuses = new TreeMap<>();
        try {
            for (int i = 0; i < REQUESTS; i++) {
                sockets.add(new Socket(InetAddress.getLoopbackAddress(), server.port));
            }
            long start = System.nanoTime();
            for (Socket socket : sockets) {
                socket.getOutputStream().write(REQUEST);
            }
            for (Socket socket : sockets) {
                socket.setSoTimeout(60_000);
                statuses.merge(new String(socket.getInputStream().readNBytes(12), US_ASCII), 1, Integer::sum);
            }
            System.out.printf(
                    "%,d requests at once were answered in %.1f s: %s%n",
                    REQUESTS, (System.nanoTime() - start) / 1e9, statuses);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            SlowClients.close(sockets);
        }
        assertThat(statuses.keySet()).isSubsetOf("HTTP/1.1 200", "HTTP/1.1 503");
    }
}
