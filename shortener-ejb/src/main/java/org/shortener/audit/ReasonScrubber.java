package org.shortener.audit;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.TypedText;
import org.shortener.target.Target;

/**
 * What an erase must leave no trace of: every target, title and tag that the link ever had. People paste these into the
 * reasons that they give, so reasons are scrubbed too.
 */
public final class ReasonScrubber {
    private static final String MARK = "[erased]";

    /** A shorter title, such as "a", would blank ordinary words, and gives nothing away. */
    private static final int SHORTEST = 4;

    private final List<Pattern> traces;
    private final Set<String> targets;

    ReasonScrubber(List<AuditEvent> events) {
        targets = events.stream().flatMap(event -> event.values("url")).collect(toSet());
        traces = events.stream()
                .flatMap(event -> AuditEvent.ERASABLE.stream().flatMap(event::values))
                .flatMap(Target::spellings)
                .filter(text -> text.length() >= SHORTEST)
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(text -> Pattern.compile("(?iu)(https?://)?" + Pattern.quote(text)))
                .toList();
    }

    public Set<String> targets() {
        return targets;
    }

    public @Nullable String scrub(@Nullable String reason) {
        if (reason == null) {
            return null;
        }
        String scrubbed = reason;
        for (Pattern trace : traces) {
            scrubbed = trace.matcher(scrubbed).replaceAll(MARK);
        }
        return TypedText.cut(scrubbed, ChangeCause.MAX_REASON);
    }
}
