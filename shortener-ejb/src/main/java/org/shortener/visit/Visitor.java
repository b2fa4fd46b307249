package org.shortener.visit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Somebody who asks for a short link.
 *
 * @param peer the address that the request came from
 * @param headers gives all the values of a request header
 * @param password what they typed into the link's page
 */
public record Visitor(
        Intent intent,
        String peer,
        Function<String, List<String>> headers,
        @Nullable String password) {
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

    @Nullable
    String agent() {
        return header("User-Agent", Visit.MAX_AGENT);
    }

    /** Whether a browser says that nobody has asked for this page yet. */
    boolean isSpeculating() {
        return Stream.of("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")
                .anyMatch(name -> !headers.apply(name).isEmpty());
    }
}
