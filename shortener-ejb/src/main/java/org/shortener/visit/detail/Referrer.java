package org.shortener.visit.detail;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.TypedText;
import org.shortener.visit.Visitor;

/**
 * The page that a visitor came from.
 *
 * @param page without its query, fragment and credentials, any of which may say who the visitor is
 * @param site its host, without "www."
 */
public record Referrer(String page, String site) {
    private static final Pattern URL = Pattern.compile(
            "([a-zA-Z][a-zA-Z0-9+.-]*+://)(?:[^/?#]*@)?([A-Za-z0-9._-]{1,100}|\\[[0-9a-fA-F:]{2,40}])(:[0-9]*+)?(?![^/?#])([^?#]*+)");

    public static @Nullable Referrer of(@Nullable String header) {
        Matcher url = URL.matcher(requireNonNullElse(header, ""));
        if (!url.lookingAt()) {
            return null;
        }
        String host = url.group(2).toLowerCase(Locale.ROOT);
        return new Referrer(
                TypedText.cut(
                        url.group(1) + host + requireNonNullElse(url.group(3), "") + url.group(4),
                        Visitor.MAX_REFERRER),
                host.startsWith("www.") && host.length() > 4 ? host.substring(4) : host);
    }
}
