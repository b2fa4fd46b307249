package org.shortener.launcher.grizzly;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.CharConversionException;
import java.util.Set;
import java.util.regex.Pattern;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.Method;
import org.glassfish.grizzly.http.util.Header;
import org.glassfish.grizzly.http.util.MimeHeaders;
import org.glassfish.grizzly.http.util.RequestURIRef;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.front.ListenerRejection;

/** Validation of a request's line and headers. Payara would answer what fails here with an empty 200, a trace in the log, or seconds of work. */
final class RequestChecks {
    private static final int MAX_PATH = 2048;

    /** The limit on dots in a path. The time that Payara takes over a path grows with the square of its dots. */
    private static final int MAX_DOTS = 256;

    private static final Pattern HOST =
            Pattern.compile("(?:[\\w.~%!$&'()*+,;=-]{1,255}+|\\[[\\w:.%]{2,64}+])(?::\\d{0,5}+)?");
    private static final Set<Method> NEVER_ALLOWED = Set.of(Method.TRACE, Method.CONNECT, Method.PRI);

    private RequestChecks() {}

    /** Validates the headers that frame the body. The parser acts on these headers, so this goes first. */
    static @Nullable ListenerRejection checkFraming(HttpRequestPacket request) {
        MimeHeaders headers = request.getHeaders();
        String coding = headers.getHeader(Header.TransferEncoding);
        if (coding != null
                && (!coding.equalsIgnoreCase("chunked")
                        || isRepeated(headers, Header.TransferEncoding)
                        || headers.contains(Header.ContentLength))) {
            return badRequest("Send a body either with a Content-Length or with \"Transfer-Encoding: chunked\".");
        }
        if (request.requiresAcknowledgement() && !"100-continue".equalsIgnoreCase(request.getHeader(Header.Expect))) {
            return new ListenerRejection(
                    417, ErrorCode.BAD_REQUEST, "The only expectation that this server meets is 100-continue.");
        }
        return null;
    }

    /** Validates the method, the host and the path, once the parser has taken an absolute URL apart. */
    static @Nullable ListenerRejection checkTarget(HttpRequestPacket request) {
        if (NEVER_ALLOWED.contains(request.getMethod())) {
            return new ListenerRejection(405, ErrorCode.METHOD_NOT_ALLOWED, "No address here takes that method.");
        }
        // The parser has refused a missing Host where the protocol needs one.
        String host = request.getHeader(Header.Host);
        if (host != null
                && (isRepeated(request.getHeaders(), Header.Host)
                        || !HOST.matcher(host).matches())) {
            return badRequest("Send one Host header, with a host's name and perhaps a port.");
        }
        return checkPath(request.getRequestURI());
    }

    private static @Nullable ListenerRejection checkPath(String path) {
        if (path.length() > MAX_PATH) {
            return new ListenerRejection(
                    414, ErrorCode.PATH_TOO_LONG, "This address is too long. A path may have 2,048 characters.");
        }
        if (!path.startsWith("/")) {
            return badRequest("A path must begin with a slash.");
        }
        if (isPlain(path)) {
            return null;
        }
        try {
            // Not the request's own, which reuses a buffer whose size decides whether some paths fail.
            RequestURIRef uri = new RequestURIRef();
            uri.init(path.getBytes(ISO_8859_1), 0, path.length());
            return uri.getDecodedURI(true).chars().filter(c -> c == '.').count() > MAX_DOTS
                    ? new ListenerRejection(
                            414, ErrorCode.PATH_TOO_LONG, "This address is too long. A path may have 256 dots.")
                    : null;
        } catch (CharConversionException | RuntimeException e) {
            return badRequest("This address is malformed. Check that it is whole, and write a percent sign as %25.");
        }
    }

    private static boolean isPlain(String path) {
        for (int i = 0; i < path.length(); i++) {
            char c = path.charAt(i);
            if (c <= ' ' || c > '~' || c == '%' || c == '.' || c == '\\') {
                return false;
            }
        }
        return true;
    }

    private static boolean isRepeated(MimeHeaders headers, Header name) {
        return headers.indexOf(name, headers.indexOf(name, 0) + 1) >= 0;
    }

    private static ListenerRejection badRequest(String detail) {
        return new ListenerRejection(400, ErrorCode.BAD_REQUEST, detail);
    }
}
