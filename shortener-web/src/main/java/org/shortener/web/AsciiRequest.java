package org.shortener.web;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request whose path and query have their raw bytes percent-encoded. The container gives each byte as one character. */
final class AsciiRequest extends HttpServletRequestWrapper {
    private static final Pattern RAW_BYTE = Pattern.compile("[\\x80-\\xFF]");

    private AsciiRequest(HttpServletRequest request) {
        super(request);
    }

    static HttpServletRequest of(HttpServletRequest request) {
        return hasRawBytes(request.getRequestURI()) || hasRawBytes(request.getQueryString())
                ? new AsciiRequest(request)
                : request;
    }

    @Override
    public String getRequestURI() {
        return encode(super.getRequestURI());
    }

    @Override
    @SuppressWarnings("JdkObsolete") // The servlet API's own type.
    public StringBuffer getRequestURL() {
        return new StringBuffer(encode(super.getRequestURL().toString()));
    }

    @Override
    public @Nullable String getQueryString() {
        String query = super.getQueryString();
        return query == null ? null : encode(query);
    }

    private static boolean hasRawBytes(@Nullable String text) {
        return text != null && RAW_BYTE.matcher(text).find();
    }

    private static String encode(String text) {
        return RAW_BYTE.matcher(text)
                .replaceAll(raw -> "%"
                        + HexFormat.of().withUpperCase().toHexDigits((byte)
                                raw.group().charAt(0)));
    }
}
