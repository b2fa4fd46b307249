package org.shortener.visit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.platform.Text;

/** Parses User-Agent headers, and remembers the last 10,000. */
@Component
class Agents {
    /** Words that give a robot away. They add the chats and mail scanners that the library takes for browsers. */
    private static final List<String> ROBOTS = List.of(
            "bot/",
            "bot ",
            "bot-",
            "bot;",
            "bot)",
            "crawl",
            "spider",
            "preview",
            "+http",
            "facebookexternalhit",
            "whatsapp/",
            "slack-imgproxy",
            "embedly",
            "iframely",
            "cardyb",
            "mastodon/",
            "synapse",
            "headlesschrome",
            "ms-office",
            "microsoft office",
            "google-safety");

    /** A maker of telephones. */
    private static final String NO_ROBOT = "cubot";

    private static final Set<String> DESKTOPS =
            Set.of("Windows", "Mac OS X", "Linux", "Ubuntu", "Fedora", "Chrome OS", "FreeBSD", "OpenBSD");

    /** Its rules take a moment to load, so the first flush does that, and not the start. */
    private static final class Library {
        static final ua_parser.Parser PARSER = new ua_parser.Parser();
    }

    private final Cache<String, Agent> parsed =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    /** What has been parsed already. */
    Optional<Agent> known(@Nullable String header) {
        return Optional.ofNullable(header == null ? atAGlance(null) : parsed.getIfPresent(header));
    }

    /** Takes about a millisecond for a header that is new. */
    Agent parse(@Nullable String header) {
        return header == null ? atAGlance(null) : parsed.get(header, Agents::byLibrary);
    }

    /** Only the kind, for when there is no time for more. Every browser's header begins with one of two words. */
    static Agent atAGlance(@Nullable String header) {
        String text = header == null ? "" : header.toLowerCase(Locale.ROOT).replace(NO_ROBOT, "") + " ";
        Agent.Kind kind = ROBOTS.stream().anyMatch(text::contains)
                ? Agent.Kind.ROBOT
                : text.startsWith("mozilla/") || text.startsWith("opera/") ? Agent.Kind.PERSON : Agent.Kind.SCRIPT;
        return new Agent(kind, null, null, null);
    }

    private static Agent byLibrary(String header) {
        Agent glance = atAGlance(header);
        if (glance.kind() == Agent.Kind.ROBOT
                || header.matches("(?i)(curl|wget|python|java|go-http|okhttp|node|axios|libwww).*")) {
            return glance;
        }
        ua_parser.Client client = Library.PARSER.parse(header);
        if (client.device.family.equals("Spider")) {
            return new Agent(Agent.Kind.ROBOT, null, null, null);
        }
        String system = named(client.os.family);
        return new Agent(glance.kind(), named(client.userAgent.family), system, device(header, system));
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
        return family == null || family.equals("Other") ? null : Text.cut(family, 40);
    }
}
