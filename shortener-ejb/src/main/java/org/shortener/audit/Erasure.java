package org.shortener.audit;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Text;

/**
 * What an erase must leave no trace of: every target and title that the link ever had. People paste these into the
 * reasons that they give, so reasons are scrubbed too.
 */
public final class Erasure {
    private static final String MARK = "[erased]";

    /** A shorter title, such as "a", would blank ordinary words, and gives nothing away. */
    private static final int SHORTEST = 4;

    private final List<Pattern> traces;

    Erasure(Stream<String> texts) {
        traces = texts.map(text -> text.replaceFirst("(?i)^https?://", "").replaceFirst("/$", ""))
                .flatMap(text -> Stream.of(text, Text.percentDecode(text)))
                .filter(text -> text.length() >= SHORTEST)
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(text -> Pattern.compile("(?iu)(https?://)?" + Pattern.quote(text)))
                .toList();
    }

    public @Nullable String scrub(@Nullable String reason) {
        if (reason == null) {
            return null;
        }
        String scrubbed = reason;
        for (Pattern trace : traces) {
            scrubbed = trace.matcher(scrubbed).replaceAll(MARK);
        }
        int kept = Math.min(Cause.MAX_REASON, scrubbed.codePointCount(0, scrubbed.length()));
        return scrubbed.substring(0, scrubbed.offsetByCodePoints(0, kept));
    }
}
