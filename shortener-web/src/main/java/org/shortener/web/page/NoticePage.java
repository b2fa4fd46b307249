package org.shortener.web.page;

import org.jspecify.annotations.Nullable;

/** A page that has only something to say. */
public record NoticePage(
        String label, String heading, String text, @Nullable String small) {
    public static NoticePage of(int status, String detail, String requestId) {
        String heading = switch (status) {
            case 404 -> "There is nothing here";
            case 503 -> "Back in a moment";
            default -> status >= 500 ? "Something went wrong" : "That did not work";
        };
        return new NoticePage(String.valueOf(status), heading, detail, status >= 500 ? "Request " + requestId : null);
    }
}
