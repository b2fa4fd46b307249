package org.shortener.visit.detail;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.platform.TypedText;

/** Parses User-Agent headers, and remembers the last 10,000. */
@Component
public class UserAgentParser {
    /** How a browser's header begins. Many robots borrow that, and add one of the signs below. */
    private static final Pattern BROWSER = Pattern.compile("mozilla/\\d|opera/\\d");

    /** How the headers of command-line tools and HTTP libraries begin. */
    private static final Pattern TOOL = Pattern.compile(
            "(curl|libcurl|pycurl|wget2?|httpie|xh|aria2|postmanruntime|insomnia|bruno-runtime|lynx|w3m|e?links"
                    + "|python[-a-z0-9]*|java|java-http-client|apache-httpclient|okhttp|reactornetty|ktor[- a-z]*|dalvik|go-http-client|node|node-fetch|undici|axios|got|deno|bun"
                    + "|libwww-perl|lwp-request|ruby|faraday|rest-client|php|guzzlehttp|symfony|dart|reqwest|ureq|restsharp|k6)[/ ]");

    /** What gives away a robot that poses as a browser or a tool. */
    private static final Pattern ROBOT_WORD =
            Pattern.compile("bot[-/ ;)]|crawl|spider|preview|fetcher|scanner|monitor|checker|validator|unfurl|\\+http"
                    + "|externalhit|whatsapp/|slack-imgproxy|embedly|iframely|cardyb|mastodon/|synapse|valve/steam"
                    + "|google-|googlemessages|headlesschrome|phantomjs|lighthouse|ms-office|microsoft office");

    /** No browser gives an address for complaints, and only Internet Explorer called itself compatible. */
    private static final Pattern NO_BROWSER = Pattern.compile("https?:|www\\.|@|compatible(?!; msie)");

    /** A maker of telephones. */
    private static final String NO_ROBOT = "cubot";

    private static final Set<String> DESKTOPS =
            Set.of("Windows", "Mac OS X", "Linux", "Ubuntu", "Fedora", "Chrome OS", "FreeBSD", "OpenBSD");

    /** Its rules take a moment to load, so the first flush does that, and not the start. */
    private static final class Library {
        static final ua_parser.Parser PARSER = new ua_parser.Parser();
    }

    private final Cache<String, UserAgent> parsed =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    /** What has been parsed already. */
    public Optional<UserAgent> known(@Nullable String header) {
        return Optional.ofNullable(header == null ? classify(null) : parsed.getIfPresent(header));
    }

    /** Takes about a millisecond for a header that is new. */
    public UserAgent parse(@Nullable String header) {
        return header == null ? classify(null) : parsed.get(header, UserAgentParser::byLibrary);
    }

    /** Only the kind, for when there is no time for more. Whatever is neither a browser nor a known tool is a robot. */
    public static UserAgent classify(@Nullable String header) {
        return new UserAgent(kindOf(header), null, null, null);
    }

    private static UserAgent.Kind kindOf(@Nullable String header) {
        if (header == null || header.isBlank()) {
            return UserAgent.Kind.SCRIPT;
        }
        String text = header.toLowerCase(Locale.ROOT).replace(NO_ROBOT, "") + " ";
        if (TOOL.matcher(text).lookingAt()) {
            return ROBOT_WORD.matcher(text).find() ? UserAgent.Kind.ROBOT : UserAgent.Kind.SCRIPT;
        }
        return BROWSER.matcher(text).lookingAt()
                        && !ROBOT_WORD.matcher(text).find()
                        && !NO_BROWSER.matcher(text).find()
                ? UserAgent.Kind.PERSON
                : UserAgent.Kind.ROBOT;
    }

    private static UserAgent byLibrary(String header) {
        UserAgent classified = classify(header);
        if (classified.kind() != UserAgent.Kind.PERSON) {
            return classified;
        }
        ua_parser.Client client = Library.PARSER.parse(header);
        if (client.device.family.equals("Spider")) {
            return new UserAgent(UserAgent.Kind.ROBOT, null, null, null);
        }
        String system = named(client.os.family);
        return new UserAgent(classified.kind(), named(client.userAgent.family), system, device(header, system));
    }

    private static @Nullable String device(String header, @Nullable String system) {
        if (header.contains("iPad")
                || header.contains("Tablet")
                || (header.contains("Android") && !header.contains("Mobile"))) {
            return "Tablet";
        }
        if (header.contains("Mobi") || header.contains("iPhone")) {
            return "Phone";
        }
        return system != null && DESKTOPS.contains(system) ? "Desktop" : null;
    }

    /** Some of the library's names are taken from the header, so they are a stranger's text. */
    private static @Nullable String named(@Nullable String family) {
        return family == null || family.equals("Other") ? null : TypedText.cut(family, 40);
    }
}
