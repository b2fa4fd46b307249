package org.shortener.target;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.PercentEncoding;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;
import org.shortener.settings.SharedLimits;

/**
 * Turns typed text into a target, with four changes only: white space and invisible characters around it go, {@code https://} is added where
 * there is no scheme, a host outside ASCII becomes punycode, and spaces and other characters outside ASCII are
 * percent-encoded.
 *
 * @param extraSchemes the schemes that are allowed besides http and https
 */
record TargetParser(List<String> extraSchemes, boolean credentialsAllowed, OwnHosts own) {
    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*+):");

    /** A host and a port, which must not be taken for a scheme: example.com:8443, localhost:3000 or wiki:80/page. */
    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?i)(localhost|[a-z0-9-]++\\.[a-z0-9.-]++):[0-9]++(?![^/?#])|[a-z0-9-]++:[0-9]++/");

    /** The schemes whose hosts a browser parses as it does those of the web. */
    private static final Map<String, Integer> DEFAULT_PORTS =
            Map.of("http", 80, "https", 443, "ftp", 21, "ws", 80, "wss", 443);

    Target validate(String typed) {
        String url = TypedText.trim(typed);
        if (url.isEmpty()) {
            throw invalid("Give the URL to shorten.");
        }
        checkLength(url.codePointCount(0, url.length()), "");
        if (TypedText.hasControls(url)) {
            throw new Refusal(
                    ErrorCode.CONTROL_CHARACTER,
                    "The URL has a line break, tab or other control character in it. Remove it.");
        }
        Matcher prefix = SCHEME.matcher(url);
        String scheme = prefix.lookingAt() ? prefix.group(1).toLowerCase(Locale.ROOT) : "";
        boolean named = isAllowed(scheme) || SharedLimits.NEVER_ALLOWED_SCHEMES.contains(scheme);
        String sent = scheme.isEmpty() || (!named && HOST_AND_PORT.matcher(url).lookingAt())
                ? withoutScheme(url)
                : withScheme(url, scheme);
        checkLength(sent.length(), " once it is encoded");
        return new Target(sent);
    }

    private boolean isAllowed(String scheme) {
        return scheme.equals("http") || scheme.equals("https") || extraSchemes.contains(scheme);
    }

    private String withoutScheme(String url) {
        String rest = url.startsWith("//") ? url.substring(2) : url;
        String authority = rest.substring(0, authorityEnd(rest, 0));
        // A lone word is a valid host, but is far more often a slip than a machine's name.
        if (!authority.equalsIgnoreCase("localhost") && authority.chars().noneMatch(c -> ".:。".indexOf(c) >= 0)) {
            throw invalid("That is not a web address. Write it in full, such as https://example.com/page.");
        }
        if (authority.endsWith(":") && rest.startsWith("//", authority.length())) {
            throw invalid("Something stands before or in the URL's scheme. Begin it with https://.");
        }
        return withScheme("https://" + rest, "https");
    }

    private String withScheme(String url, String scheme) {
        if (!isAllowed(scheme)) {
            throw new Refusal(
                    ErrorCode.SCHEME_NOT_ALLOWED,
                    "Links to " + Text.quote(scheme + ":") + " are not allowed. Use an http or https address.");
        }
        Integer defaultPort = DEFAULT_PORTS.get(scheme);
        if (defaultPort == null) {
            return PercentEncoding.encode(url);
        }
        int start = authorityStart(url, scheme);
        if (start - scheme.length() - 1 < 2) {
            // In a Location header a browser may read "https:page" as a page of the shortener itself.
            throw invalid("Write two slashes after " + scheme + ":, as in " + scheme + "://example.com.");
        }
        int end = authorityEnd(url, start);
        int hostStart = hostStart(url, start, end);
        if (!credentialsAllowed
                && hostStart > start
                && !url.substring(start, hostStart).matches(":?@")) {
            throw new Refusal(
                    ErrorCode.CREDENTIALS_NOT_ALLOWED,
                    "The URL has a user name or password before its host, which can disguise where it leads."
                            + " Remove the part up to the @.");
        }
        int hostEnd = hostEnd(url, hostStart, end);
        String typedHost = url.substring(hostStart, hostEnd);
        String host = HostParser.parse(typedHost)
                .orElseThrow(() -> invalid(
                        typedHost.isEmpty()
                                ? "The URL has no host. Write it in full, such as https://example.com/page."
                                : Text.quote(typedHost) + " is not a host that a browser can open."));
        if (own.isOurs(new Host(host), port(url.substring(Math.min(hostEnd + 1, end), end), defaultPort))) {
            throw new Refusal(
                    ErrorCode.OWN_DOMAIN, "That is already an address of this shortener. Give the final target.");
        }
        return PercentEncoding.encode(url.substring(0, hostStart))
                + (HostParser.isAscii(typedHost) ? typedHost : host)
                + PercentEncoding.encode(url.substring(hostEnd));
    }

    /** The host of a target that has been validated; null if its scheme has none that a browser would open. */
    static @Nullable Host hostOf(String url) {
        String scheme = url.substring(0, Math.max(0, url.indexOf(':'))).toLowerCase(Locale.ROOT);
        if (!DEFAULT_PORTS.containsKey(scheme)) {
            return null;
        }
        int start = authorityStart(url, scheme);
        int end = authorityEnd(url, start);
        int hostStart = hostStart(url, start, end);
        return HostParser.parse(url.substring(hostStart, hostEnd(url, hostStart, end)))
                .map(Host::new)
                .orElse(null);
    }

    private static int authorityStart(String url, String scheme) {
        int start = scheme.length() + 1;
        while (start < url.length() && (url.charAt(start) == '/' || url.charAt(start) == '\\')) {
            start++;
        }
        return start;
    }

    private static int hostStart(String url, int start, int end) {
        return Math.max(start, url.lastIndexOf('@', end - 1) + 1);
    }

    private static int authorityEnd(String url, int start) {
        int end = start;
        while (end < url.length() && "/\\?#".indexOf(url.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    /** The end of the host, which is the first colon outside square brackets. */
    private static int hostEnd(String url, int start, int end) {
        boolean inBrackets = false;
        for (int i = start; i < end; i++) {
            char c = url.charAt(i);
            if (c == ':' && !inBrackets) {
                return i;
            }
            inBrackets = c == '[' || (inBrackets && c != ']');
        }
        return end;
    }

    private static int port(String text, int defaultPort) {
        if (text.isEmpty()) {
            return defaultPort;
        }
        if (!text.matches("0*[0-9]{1,5}") || Integer.parseInt(text) > 65_535) {
            throw invalid("The port " + Text.quote(text) + " is not a number from 0 to 65,535.");
        }
        return Integer.parseInt(text);
    }

    private static void checkLength(int length, String when) {
        if (length > Target.MAX_LENGTH) {
            throw new Refusal(
                    ErrorCode.URL_TOO_LONG,
                    "The URL has " + Text.number(length) + " characters" + when + ". The limit is 8,192.");
        }
    }

    private static Refusal invalid(String detail) {
        return new Refusal(ErrorCode.INVALID_URL, detail);
    }
}
