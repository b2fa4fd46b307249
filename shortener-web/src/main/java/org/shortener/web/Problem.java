package org.shortener.web;

import jakarta.ws.rs.core.Response;
import java.util.Map;
import java.util.Set;
import org.shortener.platform.Refusal;
import org.shortener.web.json.JsonOut;

/**
 * A failure as a client sees it (RFC 9457).
 *
 * @param code stable, for programs
 * @param detail for a person: what to do
 * @param retryAfter in seconds; zero if waiting will not help
 */
public record Problem(int status, String code, String detail, long retryAfter) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static Problem of(Refusal refusal) {
        int status = switch (refusal.kind()) {
            case INVALID -> 400;
            case UNAUTHENTICATED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case RATE_LIMITED -> 429;
            case UNAVAILABLE -> 503;
        };
        return new Problem(
                status, refusal.code(), refusal.detail(), refusal.retryAfter().toSeconds());
    }

    /** For a status that the container chose. */
    public static Problem ofStatus(int status) {
        return switch (status) {
            case 403 -> new Problem(status, "forbidden", "You may not do that.", 0);
            case 404 -> new Problem(status, "not-found", "There is nothing at this address.", 0);
            case 405 -> new Problem(status, "method-not-allowed", "This address does not take that method.", 0);
            default ->
                status < 500
                        ? new Problem(status, "bad-request", "The server could not make sense of this request.", 0)
                        : new Problem(
                                status,
                                "internal-error",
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

    public JsonOut.Fields json() {
        return json -> json.text("type", "about:blank")
                .text("title", title())
                .number("status", status)
                .text("code", code)
                .text("detail", detail);
    }

    /** Whether it is about a link's target. */
    public boolean isAboutTarget() {
        return Set.of(
                        "invalid-url",
                        "scheme-not-allowed",
                        "credentials-not-allowed",
                        "control-character",
                        "url-too-long",
                        "own-domain",
                        "blocked-host")
                .contains(code);
    }
}
