package org.shortener.visit;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.TypedText;

/**
 * Somebody who asks for a short link.
 *
 * @param method the request's HTTP method
 * @param peer the address that the request came from
 * @param headers gives all the values of a request header
 * @param confirmation set once the form on the link's page has been read
 */
public record Visitor(
        String method,
        String peer,
        Function<String, List<String>> headers,
        @Nullable Confirmation confirmation) {
    public static final int MAX_AGENT = 400;
    public static final int MAX_REFERRER = 300;

    /**
     * The form on the page of a link that withholds its target.
     *
     * @param referrer where the visitor came to that page from: empty for nowhere, and null if the form does not say
     */
    public record Confirmation(String password, @Nullable String referrer) {}

    public Visitor(String method, String peer, Function<String, List<String>> headers) {
        this(method, peer, headers, null);
    }

    public Visitor with(Confirmation form) {
        return new Visitor(method, peer, headers, form);
    }

    public boolean uses(String httpMethod) {
        return method.equals(httpMethod);
    }

    /** Whether the request only asks how the link would answer, which is no visit. */
    public boolean isOnlyLooking() {
        return uses("HEAD") || uses("OPTIONS");
    }

    /** The start of a header's first value. */
    public @Nullable String header(String name, int max) {
        List<String> values = headers.apply(name);
        String value = values.isEmpty() ? "" : values.getFirst();
        return value.isEmpty() ? null : value.substring(0, Math.min(max, value.length()));
    }

    public @Nullable String host() {
        return header("Host", Integer.MAX_VALUE);
    }

    /** Null for a direct visit, and empty if it is not known. A form's own referrer would be the link's page. */
    public @Nullable String referrer() {
        if (confirmation == null) {
            return header("Referer", MAX_REFERRER);
        }
        String page = confirmation.referrer();
        return page == null ? "" : page.isEmpty() ? null : TypedText.cut(page, MAX_REFERRER);
    }

    public @Nullable String agent() {
        return header("User-Agent", MAX_AGENT);
    }

    /** Whether a browser says that it is prefetching, and nobody has asked for this page yet. */
    public boolean isPrefetching() {
        return Stream.of("Sec-Purpose", "Purpose", "X-Purpose", "X-Moz")
                .anyMatch(name -> !headers.apply(name).isEmpty());
    }
}
