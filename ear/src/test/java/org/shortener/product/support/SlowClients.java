package org.shortener.product.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Three times as many connections as the server has threads, in each way of being slow: with headers, with a body, and with reading. */
public record SlowClients(Server server) {
    private static final int EACH = 300;
    private static final List<String> STARTS = List.of(
            "GET /slow HTTP/1.1\r\nHost: x\r\nX-Slow: ",
            "POST /api/v1/links HTTP/1.1\r\nHost: x\r\nContent-Length: 5000\r\n\r\n",
            "GET /-/swagger-ui.js HTTP/1.1\r\nHost: x\r\n\r\n");

    /** Those that send add a byte each second. Those that should read never do. */
    public void dawdle(Duration length) {
        List<Socket> sockets = open();
        try {
            for (long second = 0; second < length.toSeconds(); second++) {
                IntStream.range(0, sockets.size())
                        .filter(i -> i % STARTS.size() < 2)
                        .forEach(i -> send(sockets.get(i), " "));
                LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            }
        } finally {
            close(sockets);
        }
    }

    public List<Socket> open() {
        return IntStream.range(0, EACH * STARTS.size())
                .mapToObj(i -> connect(server, STARTS.get(i % STARTS.size())))
                .toList();
    }

    /** A connection that has sent this much, and takes in next to nothing. */
    public static Socket connect(Server server, String start) {
        try {
            Socket socket = new Socket();
            socket.setReceiveBufferSize(1024);
            socket.setSoTimeout(60_000);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port));
            send(socket, start);
            return socket;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void close(List<Socket> sockets) {
        for (Socket socket : sockets) {
            try {
                socket.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public static void send(Socket socket, String text) {
        try {
            socket.getOutputStream().write(text.getBytes(UTF_8));
        } catch (IOException hungUp) {
            // The server is right to.
        }
    }
}
