package org.shortener.launcher.grizzly;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.glassfish.grizzly.Connection;
import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainBuilder;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.filterchain.TransportFilter;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.HttpServerFilter;
import org.glassfish.grizzly.nio.transport.TCPNIOTransport;
import org.glassfish.grizzly.nio.transport.TCPNIOTransportBuilder;
import org.glassfish.grizzly.threadpool.ThreadPoolConfig;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shortener.front.ListenerReply;

/** The listener's budgets and deadlines, made small, before a container that answers with as many bytes as the path says. */
class SlowClientsTest {
    private static final Duration SHORT = Duration.ofMillis(200);
    private static final Duration LONG = Duration.ofHours(1);
    private static final int MEGABYTE = 1 << 20;

    private final TCPNIOTransport transport = TCPNIOTransportBuilder.newInstance()
            .setWorkerThreadPoolConfig(ThreadPoolConfig.defaultConfig())
            .build();
    private final List<Socket> sockets = new ArrayList<>();
    private final AtomicInteger answered = new AtomicInteger();
    private ConnectionBudget arriving;
    private ConnectionBudget unread;
    private SocketAddress address;

    private final class Container extends BaseFilter {
        @Override
        public NextAction handleRead(FilterChainContext context) {
            HttpContent content = context.getMessage();
            if (content.isLast()) {
                HttpRequestPacket request = (HttpRequestPacket) content.getHttpHeader();
                byte[] body = new byte[Integer.parseInt(request.getRequestURI().substring(1))];
                answered.incrementAndGet();
                ReplyWriter.send(context, request.getResponse(), new ListenerReply(200, Map.of(), body));
            }
            return context.getStopAction();
        }
    }

    @AfterEach
    void stop() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        transport.shutdownNow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /0 HTTP/1.1\r\nHost: x\r\nX-Slow: ",
                "POST /0 HTTP/1.1\r\nHost: x\r\nContent-Length: 5000\r\n\r\n",
                "POST /0 HTTP/1.1\r\nHost: x\r\nContent-Length: 5000000\r\n\r\n",
                "POST /0 HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n"
            })
    void requestThatTricklesIsCutOff(String start) throws Exception {
        listen(MEGABYTE, SHORT);
        Socket socket = open(start);
        await().until(() -> isCutOff(socket));
        assertThat(answered).hasValue(0);
    }

    @Test
    void largeBodyGetsANewDeadlineForEachPart() throws Exception {
        listen(MEGABYTE, LONG);
        Socket upload = open("POST /0 HTTP/1.1\r\nHost: x\r\nContent-Length: 5000000\r\n\r\n");
        await().until(() -> arriving.connections().size() == 1);
        open("GET /");
        await().until(() -> arriving.connections().size() == 2);
        Connection<?> first = arriving.connections().getFirst();

        upload.getOutputStream().write(new byte[256 * 1024]);
        await().until(() -> arriving.connections().indexOf(first) == 1);
    }

    @Test
    void longestStalledRequestMakesRoom() throws Exception {
        listen(20_000, LONG);
        Socket oldest = open("GET /");
        await().until(() -> arriving.connections().size() == 1);
        List<Socket> later = List.of(open("GET /"), open("GET /"));
        await().until(() -> isCutOff(oldest));
        for (Socket socket : later) {
            send(socket, "0 HTTP/1.1\r\nHost: x\r\n\r\n");
            assertThat(socket.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 200");
        }
    }

    @Test
    void pipelinedRequestsWaitUntilEarlierRepliesAreRead() throws Exception {
        listen(1000 * MEGABYTE, LONG);
        Socket socket = open(get(MEGABYTE).repeat(99) + get(0).replace("x", "x\r\nConnection: close"));
        await().until(() -> unread.connections().size() == 1);
        await().during(SHORT).until(() -> answered.get() < 30);

        assertThat(socket.getInputStream().transferTo(OutputStream.nullOutputStream()))
                .isGreaterThan(99L * MEGABYTE);
        assertThat(answered).hasValue(100);
    }

    @Test
    void clientThatReadsNothingIsCutOff() throws Exception {
        listen(1000 * MEGABYTE, SHORT);
        Socket socket = open(get(20 * MEGABYTE));
        await().until(() -> isCutOff(socket));
    }

    @Test
    void longestUnreadReplyMakesRoom() throws Exception {
        listen(25 * MEGABYTE, LONG);
        Socket oldest = open(get(20 * MEGABYTE));
        await().until(() -> unread.connections().size() == 1);
        Socket later = open(get(20 * MEGABYTE));
        await().until(() -> isCutOff(oldest));
        assertThat(later.getInputStream().readNBytes(20 * MEGABYTE).length).isEqualTo(20 * MEGABYTE);
    }

    @SuppressWarnings("deprecation") // The parser's other constructors want a dozen settings.
    private void listen(int bytes, Duration patience) throws IOException, ReflectiveOperationException {
        arriving = new ConnectionBudget(bytes, patience);
        unread = new ConnectionBudget(bytes, patience);
        transport.setProcessor(FilterChainBuilder.stateless()
                .add(new TransportFilter())
                .add(new HttpServerFilter())
                .add(new Container())
                .build());
        address = transport.bind("127.0.0.1", 0).getLocalAddress();
        transport.start();
        assertThat(new FilterChainInstaller(transport, false, arriving, unread).getAsInt())
                .isZero();
    }

    private static String get(int bytes) {
        return "GET /" + bytes + " HTTP/1.1\r\nHost: x\r\n\r\n";
    }

    private Socket open(String start) throws IOException {
        Socket socket = new Socket();
        sockets.add(socket);
        socket.setSoTimeout(30_000);
        socket.setReceiveBufferSize(64 * 1024);
        socket.connect(address);
        send(socket, start);
        return socket;
    }

    /** Sends one more byte, which fails once the server has hung up. */
    private static boolean isCutOff(Socket socket) {
        try {
            send(socket, "1");
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    private static void send(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }
}
