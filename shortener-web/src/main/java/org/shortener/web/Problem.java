package org.shortener.web;

import jakarta.ws.rs.core.Response;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;

/**
 * A failure as a client sees it (RFC 9457).
 *
 * @param field the one of the request that is at fault, if that is known
 * @param detail for a person: what to do
 * @param retryAfter in seconds; zero if waiting will not help
 */
public record Problem(
        int status, ErrorCode code, String detail, @Nullable String field, long retryAfter) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public Problem(int status, ErrorCode code, String detail, long retryAfter) {
        this(status, code, detail, null, retryAfter);
    }

    public static Problem of(Refusal refusal) {
        return new Problem(
                refusal.code().status(),
                refusal.code(),
                refusal.detail(),
                refusal.field(),
                refusal.retryAfter().toSeconds());
    }

    /** For a status that the container chose. */
    public static Problem ofStatus(int status) {
        return switch (status) {
            case 403 -> new Problem(status, ErrorCode.FORBIDDEN, "You may not do that.", 0);
            case 404 -> new Problem(status, ErrorCode.NOT_FOUND, "There is nothing at this address.", 0);
            case 405 -> new Problem(status, ErrorCode.METHOD_NOT_ALLOWED, "This address does not take that method.", 0);
            default ->
                status < 500
                        ? new Problem(
                                status, ErrorCode.BAD_REQUEST, "The server could not make sense of this request.", 0)
                        : new Problem(
                                status,
                                ErrorCode.INTERNAL_ERROR,
                                "Something went wrong here. The log has it under the request's id.",
                                0);
        };
    }

    public String title() {
        Response.Status known = Response.Status.fromStatusCode(status);
        return known == null ? "Error" : known.getReasonPhrase();
    }

    public Map<String, String> headers() {
        return status == 401 ? Map.of("WWW-Authenticate", "Bearer") : retryHeader();
    }

    public Map<String, String> retryHeader() {
        return retryAfter > 0 ? Map.of("Retry-After", String.valueOf(retryAfter)) : Map.of();
    }

    public ProblemResponse json() {
        return new ProblemResponse("about:blank", title(), status, code.text(), detail);
    }

    /** Whether it is about a link's target. */
    public boolean isAboutTarget() {
        return "url".equals(field);
    }
}
