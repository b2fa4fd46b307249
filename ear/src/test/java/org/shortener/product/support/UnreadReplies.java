package org.shortener.product.support;

import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Clients that pipeline requests for a link with a long target, and read nothing. The replies would not fit in the heap. */
public record UnreadReplies(Server server) {
    private static final int CONNECTIONS = 16;
    private static final int REQUESTS = 3700;

    /** A GET is answered from the cache, and a HEAD by the servlet. */
    public void during(Runnable meanwhile) {
        String code =
                server.http.shorten("https://a.example/" + "u".repeat(8000)).text("code");
        server.http.open("/" + code).expect(302);
        List<Socket> sockets = new ArrayList<>();
        for (String method : List.of("GET", "HEAD")) {
            String requests = (method + " /" + code + " HTTP/1.1\r\nHost: x\r\n\r\n").repeat(REQUESTS);
            for (int i = 0; i < CONNECTIONS; i++) {
                Socket socket = SlowClients.connect(server, "");
                sockets.add(socket);
                // The write may block, since the server stops reading.
                Thread.startVirtualThread(() -> SlowClients.send(socket, requests));
            }
        }
        try {
            meanwhile.run();
        } finally {
            SlowClients.close(sockets);
        }
    }
}
