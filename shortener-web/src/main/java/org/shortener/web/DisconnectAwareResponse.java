package org.shortener.web;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;

/**
 * A response that drops what is written after its client has gone, since the container, Faces and Jersey would each log
 * that as an error. Only a download, which may have much left to read, is stopped by a {@link ClientLeftException}.
 */
final class DisconnectAwareResponse extends HttpServletResponseWrapper {
    /** Payara waits for the client only between writes, and hangs up on one that is far larger than its queue. */
    private static final int MAX_WRITE = 64 * 1024;

    private interface Output {
        void send() throws IOException;
    }

    private boolean clientLeft;

    DisconnectAwareResponse(HttpServletResponse response) {
        super(response);
    }

    @Override
    public void flushBuffer() {
        attempt(super::flushBuffer);
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        ServletOutputStream out = super.getOutputStream();
        return new ServletOutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                attempt(() -> {
                    for (int sent = 0; sent < length; sent += MAX_WRITE) {
                        out.write(bytes, offset + sent, Math.min(MAX_WRITE, length - sent));
                    }
                });
                if (clientLeft && containsHeader("Content-Disposition")) {
                    throw new ClientLeftException();
                }
            }

            @Override
            public void flush() {
                attempt(out::flush);
            }

            @Override
            public void close() {
                attempt(out::close);
            }

            @Override
            public boolean isReady() {
                return out.isReady();
            }

            @Override
            public void setWriteListener(WriteListener listener) {
                out.setWriteListener(listener);
            }
        };
    }

    private void attempt(Output output) {
        try {
            if (!clientLeft) {
                output.send();
            }
        } catch (IOException e) {
            clientLeft = true;
        }
    }
}
