package org.shortener.visit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Text;

/**
 * Somebody who asks for a short link.
 *
 * @param peer the address that the request came from
 * @param headers gives all the values of a request header
 * @param confirmation set if they have sent the form on the link's page
 */
public record Visitor(
        Intent intent,
        String peer,
        Function<String, List<String>> headers,
        @Nullable Confirmation confirmation) {
    /**
     * The form on the page of a link that withholds its target.
     *
     * @param referrer where the visitor came to that page from: empty for nowhere, and null if the form does not say
     */
    public record Confirmation(String password, @Nullable String referrer) {}

    /** What a request is for. */
    public enum Intent {
        /** To see how the link answers, as HEAD does. It is no use of the link. */
        LOOK,
        /** To see the page that says where the link leads. It is no visit, but it does ask for a deleted link. */
        PREVIEW,
        /** To go there. */
        FOLLOW,
        /** To go there, by the button on the page of a link that withholds its target. */
        INSIST
    }

    /** The start of a header's first value. */
    @Nullable
    String header(String name, int max) {
        List<String> values = headers.apply(name);
        String value = values.isEmpty() ? "" : values.getFirst();
        return value.isEmpty() ? null : value.substring(0, Math.min(max, value.length()));
    }

    String password() {
        return confirmation == null ? "" : confirmation.password();
    }

    /** Null for a direct visit, and empty if it is not known. A form's own referrer would be the link's page. */
    @Nullable
    String referrer() {
        if (confirmation == null) {
            return header("Referer", BufferedVisit.MAX_REFERRER);
        }
        String page = confirmation.referrer();
        return page == null ? "" : page.isEmpty() ? null : Text.cut(page, BufferedVisit.MAX_REFERRER);
    }

    @Nullable
    String agent() {
        return header("User-Agent", BufferedVisit.MAX_AGENT);
    }

    /** Whether a browser says that nobody has asked for this page yet. */
    boolean isSpeculating() {
        return Stream.of("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")
                .anyMatch(name -> !headers.apply(name).isEmpty());
    }
}
