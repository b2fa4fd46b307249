package org.shortener.platform;

import jakarta.ejb.ApplicationException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A service's "no": a stable code for programs, and a sentence that tells a person what to do. */
@ApplicationException
public final class Refusal extends RuntimeException {
    /** Why, in the few kinds that a caller treats differently. */
    public enum Kind {
        INVALID,
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        TOO_LARGE,
        RATE_LIMITED,
        UNAVAILABLE
    }

    private final Kind kind;
    private final String code;
    private final String detail;
    private final Duration retryAfter;

    private Refusal(Kind kind, String code, String detail, Duration retryAfter, @Nullable Throwable cause) {
        super(detail, cause, false, false);
        this.kind = kind;
        this.code = code;
        this.detail = detail;
        this.retryAfter = retryAfter;
    }

    public Refusal(Kind kind, String code, String detail) {
        this(kind, code, detail, Duration.ZERO, null);
    }

    public static Refusal invalid(String code, String detail) {
        return new Refusal(Kind.INVALID, code, detail);
    }

    public static Refusal unauthenticated(String detail) {
        return new Refusal(Kind.UNAUTHENTICATED, "unauthenticated", detail);
    }

    public static Refusal forbidden(String detail) {
        return new Refusal(Kind.FORBIDDEN, "forbidden", detail);
    }

    public static Refusal notFound(String detail) {
        return new Refusal(Kind.NOT_FOUND, "not-found", detail);
    }

    public static Refusal conflict(String code, String detail) {
        return new Refusal(Kind.CONFLICT, code, detail);
    }

    public static Refusal tooLarge(String detail) {
        return new Refusal(Kind.TOO_LARGE, "too-large", detail);
    }

    static Refusal rateLimited(String detail, Duration retryAfter) {
        return new Refusal(Kind.RATE_LIMITED, "rate-limited", detail, retryAfter, null);
    }

    public static Refusal unavailable(String code, String detail, @Nullable Throwable cause) {
        return new Refusal(Kind.UNAVAILABLE, code, detail, Duration.ofSeconds(2), cause);
    }

    /** The refusal that a failure is, or that a container has wrapped in it. */
    public static Optional<Refusal> within(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(Refusal.class::isInstance)
                .map(Refusal.class::cast)
                .findFirst();
    }

    public Kind kind() {
        return kind;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    /** How long to wait before asking again, or zero if waiting will not help. */
    public Duration retryAfter() {
        return retryAfter;
    }
}
