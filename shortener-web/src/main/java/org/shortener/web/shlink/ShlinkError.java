package org.shortener.web.shlink;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.web.Problem;
import org.shortener.web.json.JsonBinder;

/** A failure as Shlink's clients know it: a problem whose type they switch on, with fields of its own. */
final class ShlinkError extends RuntimeException {
    private record ErrorResponse(
            String type,
            String title,
            int status,
            @Nullable String detail,
            @JsonUnwrapped @Nullable Record extra) {}

    private record InvalidData(List<String> invalidElements) {}

    private final int status;
    private final String type;
    private final transient @Nullable Record extra;

    ShlinkError(int status, String type, String detail, @Nullable Record extra) {
        super(detail, null, false, false);
        this.status = status;
        this.type = type;
        this.extra = extra;
    }

    ShlinkError(int status, String type, String detail) {
        this(status, type, detail, null);
    }

    static ShlinkError invalid(String field, String detail) {
        return new ShlinkError(400, "invalid-data", detail, new InvalidData(List.of(field)));
    }

    /** For a write to something that this shortener does not have. */
    static ShlinkError unsupported(String field, String what) {
        return invalid(field, "This server is a Shortener, which has no " + what + ". Nothing was changed.");
    }

    static ShlinkError of(Problem problem) {
        return switch (problem.status()) {
            case 400, 409 -> invalid(fieldOf(problem), problem.detail());
            case 401 -> new ShlinkError(401, "invalid-api-key", problem.detail());
            case 500 -> new ShlinkError(500, "internal-server-error", problem.detail());
            default -> new ShlinkError(problem.status(), problem.code().text(), problem.detail());
        };
    }

    private static String fieldOf(Problem problem) {
        return switch (problem.field()) {
            case null -> "body";
            case "url" -> "longUrl";
            case "code" -> "customSlug";
            default -> requireNonNull(problem.field());
        };
    }

    int status() {
        return status;
    }

    byte[] toJson() {
        String title = Character.toUpperCase(type.charAt(0)) + type.substring(1).replace('-', ' ');
        return JsonBinder.toBytes(
                new ErrorResponse("https://shlink.io/api/error/" + type, title, status, getMessage(), extra));
    }
}
