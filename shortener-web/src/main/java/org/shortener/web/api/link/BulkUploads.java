package org.shortener.web.api.link;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.platform.TempFiles;
import org.shortener.web.json.JsonDocument;

/**
 * Receives the bodies of bulk requests. A large one is spooled to a file, so that it takes no room in the
 * {@link Bulkhead} while it arrives. It does hold a thread, so a user and a node may each have only so many.
 */
@Component
class BulkUploads {
    private static final int MAX_PER_USER = 8;
    private static final int MAX_PER_NODE = 32;

    /** A body that has arrived: a small one in memory, or a large one in a file, which closing removes. */
    @SuppressWarnings("ArrayRecordComponent") // It is only passed on.
    record Upload(byte[] start, @Nullable Path file, long length) implements AutoCloseable {
        boolean isLarge() {
            return file != null;
        }

        JsonDocument parse() {
            try {
                return JsonDocument.parse(file == null ? start : Files.readAllBytes(file), JsonDocument.MAX_BULK_BODY);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void close() {
            if (file != null) {
                TempFiles.remove(file);
            }
        }
    }

    /** The user of each large upload under way. */
    private final List<Long> senders = new ArrayList<>();

    Upload receive(Caller caller, HttpServletRequest request) {
        JsonDocument.checkSize(request.getContentLengthLong(), JsonDocument.MAX_BULK_BODY);
        byte[] start = new byte[0];
        if (request.getContentLengthLong() <= JsonDocument.MAX_BODY) {
            start = read(request, JsonDocument.MAX_BODY + 1);
            if (start.length <= JsonDocument.MAX_BODY) {
                return new Upload(start, null, start.length);
            }
        }
        enter(caller.userId());
        try {
            return spool(start, request);
        } finally {
            leave(caller.userId());
        }
    }

    private static Upload spool(byte[] start, HttpServletRequest request) {
        Path file = TempFiles.newFile("bulk");
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(start);
            long length = start.length;
            for (byte[] part = read(request, JsonDocument.MAX_BODY);
                    part.length > 0;
                    part = read(request, JsonDocument.MAX_BODY)) {
                length += part.length;
                JsonDocument.checkSize(length, JsonDocument.MAX_BULK_BODY);
                out.write(part);
            }
            return new Upload(start, file, length);
        } catch (IOException e) {
            TempFiles.remove(file);
            throw Refusal.unavailable(ErrorCode.NO_ROOM, "The server has no room for a working file.", e);
        } catch (RuntimeException e) {
            TempFiles.remove(file);
            throw e;
        }
    }

    private static byte[] read(HttpServletRequest request, int bytes) {
        try {
            return request.getInputStream().readNBytes(bytes);
        } catch (IOException e) {
            throw JsonDocument.endedEarly();
        }
    }

    private synchronized void enter(Long user) {
        if (senders.size() >= MAX_PER_NODE || Collections.frequency(senders, user) >= MAX_PER_USER) {
            throw Refusal.unavailable(
                    ErrorCode.BUSY, "Too many large bulk requests are being sent at once. Try again shortly.", null);
        }
        senders.add(user);
    }

    private synchronized void leave(Long user) {
        senders.remove(user);
    }
}
