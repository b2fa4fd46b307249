package org.shortener.web;

import java.time.Instant;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.shortener.platform.Component;

/**
 * One line for each request, with no address and no query. Lines gather in memory and go to the logger
 * {@code org.shortener.requests} in blocks, because a log record for each would cost more than the redirect.
 */
@Component
public class RequestLog {
    private static final Logger LOG = Logger.getLogger("org.shortener.requests");
    private static final int BLOCK = 32 * 1024;
    private static final int MAX_PATH = 300;

    private final StringBuilder lines = new StringBuilder();
    private long second;
    private String secondText = "";

    public void add(long at, String id, String method, String path, int status, long millis) {
        if (LOG.isLoggable(Level.INFO)
                && append(at, id, printable(method) + " " + printable(path), status, millis) > BLOCK) {
            flush();
        }
    }

    void flush() {
        String block = take();
        if (!block.isEmpty()) {
            LOG.logp(Level.INFO, null, null, block);
        }
    }

    private synchronized int append(long at, String id, String request, int status, long millis) {
        if (at / 1000 != second) {
            second = at / 1000;
            secondText = Instant.ofEpochSecond(second).toString();
        }
        lines.append(secondText).append(' ').append(id).append(' ').append(request);
        return lines.append(' ')
                .append(status)
                .append(' ')
                .append(millis)
                .append("ms\n")
                .length();
    }

    private synchronized String take() {
        String block = lines.toString();
        lines.setLength(0);
        return block;
    }

    private static String printable(String text) {
        char[] characters = text.substring(0, Math.min(text.length(), MAX_PATH)).toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = characters[i] > ' ' && characters[i] < 0x7F ? characters[i] : '?';
        }
        return new String(characters);
    }
}
