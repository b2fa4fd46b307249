package org.shortener.launcher.grizzly;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import org.glassfish.grizzly.Buffer;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;
import org.glassfish.grizzly.http.HttpContent;
import org.glassfish.grizzly.http.HttpHeader;
import org.glassfish.grizzly.http.HttpPacketParsing;
import org.glassfish.grizzly.http.HttpRequestPacket;
import org.glassfish.grizzly.http.HttpResponsePacket;
import org.glassfish.grizzly.http.HttpServerFilter;
import org.glassfish.grizzly.http.KeepAlive;
import org.glassfish.grizzly.http.Protocol;
import org.glassfish.grizzly.http.util.Header;
import org.glassfish.grizzly.http.util.HttpDateFormat;
import org.glassfish.grizzly.http.util.HttpStatus;
import org.glassfish.grizzly.http.util.MimeHeaders;
import org.shortener.error.ErrorCode;
import org.shortener.front.ErrorReplies;
import org.shortener.front.ListenerRejection;

/** The HTTP/1.1 codec, in place of Payara's. It gives headers a deadline, validates them, and has the application render its error replies. */
final class RequestParser extends HttpServerFilter {
    /** The memory overhead of a request's objects. */
    static final int BYTES_PER_REQUEST = 8 * 1024;

    private static final int MAX_HEADER_BYTES = 32 * 1024;
    private static final String REJECTION = RequestParser.class.getName();
    private static final String MALFORMED =
            "This is not a well-formed HTTP/1.1 request, or it has more than 100 headers or 32 KiB of them.";

    /**
     * The name of the Date header. Once the container has committed a reply, Grizzly takes a new header for a trailer
     * and drops a Date, its own too. It compares the whole array with the names that it drops, so this one has a byte
     * more.
     */
    private static final byte[] DATE = "Date:".getBytes(ISO_8859_1);

    private final ConnectionBudget arriving;
    private final ErrorReplies errors;

    /** Has no idle timeout: idle connections are closed by a filter of Payara's. */
    @SuppressWarnings("deprecation") // Every constructor is deprecated, and Payara calls one too.
    RequestParser(ConnectionBudget arriving, ErrorReplies errors) {
        super(true, MAX_HEADER_BYTES, null, unlimitedKeepAlive(), null);
        this.arriving = arriving;
        this.errors = errors;
        setAllowPayloadForUndefinedHttpMethods(true);
    }

    private static KeepAlive unlimitedKeepAlive() {
        KeepAlive keepAlive = new KeepAlive();
        keepAlive.setMaxRequestsCount(-1);
        return keepAlive;
    }

    @Override
    protected boolean decodeHttpPacket(FilterChainContext context, HttpPacketParsing request, Buffer input) {
        boolean whole = super.decodeHttpPacket(context, request, input);
        if (whole) {
            arriving.release(context.getConnection());
        } else {
            arriving.hold(context.getConnection(), (long) input.limit() + BYTES_PER_REQUEST);
        }
        return whole;
    }

    @Override
    public NextAction handleClose(FilterChainContext context) throws IOException {
        arriving.release(context.getConnection());
        return super.handleClose(context);
    }

    /** An offer to upgrade is ignored, as HTTP allows. */
    @Override
    protected void onIncomingUpgrade(FilterChainContext context, HttpHeader request) {
        request.getUpgradeDC().recycle();
        request.getHeaders().removeHeader(Header.Upgrade);
    }

    /** Returns whether the request is refused. */
    @Override
    protected boolean onHttpHeaderParsed(HttpHeader header, Buffer buffer, FilterChainContext context) {
        HttpRequestPacket request = (HttpRequestPacket) header;
        ListenerRejection rejection = RequestChecks.checkFraming(request);
        if (rejection == null) {
            if (super.onHttpHeaderParsed(request, buffer, context)) {
                return true;
            }
            rejection = RequestChecks.checkTarget(request);
        }
        if (rejection != null) {
            request.setAttribute(REJECTION, rejection);
            return true;
        }
        // With it Payara reads its other tracing headers too, and logs a trace for any that is malformed.
        request.getHeaders().removeHeader("Payara-Tracing-TraceId");
        return false;
    }

    @Override
    protected void onHttpHeaderError(HttpHeader request, FilterChainContext context, Throwable error)
            throws IOException {
        // So that what else comes before the connection has closed is dropped, and not refused again.
        request.setContentBroken(true);
        super.onHttpHeaderError(request, context, error);
    }

    @Override
    protected HttpContent customizeErrorResponse(HttpResponsePacket response) {
        HttpRequestPacket request = response.getRequest();
        request.setProtocol(Protocol.HTTP_1_1);
        request.getProcessingState().setKeepAlive(false);
        if (request.getMethodDC().isNull()) {
            request.setMethod("-");
        }
        ListenerRejection rejection = request.getAttribute(REJECTION) instanceof ListenerRejection known
                ? known
                : new ListenerRejection(response.getStatus(), ErrorCode.BAD_REQUEST, MALFORMED);
        HttpStatus.getHttpStatus(rejection.status()).setValues(response);
        return ReplyWriter.content(response, ReplyWriter.refusal(errors, request, rejection));
    }

    @Override
    protected void onInitialLineEncoded(HttpHeader response, FilterChainContext context) {
        if (((HttpResponsePacket) response).isInterimResponse()) {
            return;
        }
        MimeHeaders headers = response.getHeaders();
        if (!headers.contains(Header.Date)) {
            headers.addValue(DATE, 0, DATE.length - 1).setBytes(HttpDateFormat.getCurrentDateBytes());
        }
        if (!headers.contains("X-Frame-Options")) {
            headers.addValue("X-Frame-Options").setString("SAMEORIGIN");
        }
        // Payara ignores the SameSite attribute that the application gives its session cookie.
        for (int i = 0; (i = headers.indexOf(Header.SetCookie, i)) >= 0; i++) {
            headers.getValue(i).setString(headers.getValue(i) + ";SameSite=Lax");
        }
    }
}
