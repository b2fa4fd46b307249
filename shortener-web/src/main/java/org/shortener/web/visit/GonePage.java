package org.shortener.web.visit;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shortener.link.CachedLink;
import org.shortener.link.Deletion;
import org.shortener.link.VisitOutcome;
import org.shortener.link.option.LinkOptions;
import org.shortener.web.page.NoticePage;

/** Tells a visitor when and why a link ended. It never shows the target, or the reason that somebody typed. */
final class GonePage {
    static final NoticePage UNKNOWN = new NoticePage(
            "404",
            "This link does not exist",
            "Check it for a slip: capital and small letters are different, and so are 0 and O.",
            null);

    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern(
                    "' on 'd MMMM uuuu' at 'HH:mm' UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    private GonePage() {}

    static NoticePage of(VisitOutcome outcome, CachedLink link) {
        return switch (outcome) {
            case DELETED -> gone("This link has expired", whyDeleted(requireNonNull(link.deletion())));
            case EXPIRED ->
                gone(
                        "This link has expired",
                        "Its owner set it to end" + when(link.options().get(LinkOptions.EXPIRES_AT)) + ".");
            case USED_UP ->
                gone(
                        "This link is used up",
                        "It could be opened only "
                                + (Objects.equals(link.options().get(LinkOptions.MAX_VISITS), 1)
                                        ? "once"
                                        : "a limited number of times")
                                + ".");
            case DISABLED -> gone("This link is disabled", "It was switched off" + when(link.stoppedAt()) + ".");
            case BLOCKED ->
                gone(
                        "This link is blocked",
                        link.conditions().blocked()
                                ? "An administrator blocked it" + when(link.stoppedAt()) + "."
                                : "An administrator blocked the site that it leads to.");
            case REDIRECTS, NOT_STARTED -> throw new IllegalArgumentException("The link has not ended");
        };
    }

    private static String whyDeleted(Deletion deletion) {
        return deletion.wasForIdleness()
                ? "It ended" + when(deletion.at()) + ", because nobody had used it for a long time."
                : "It was deleted" + when(deletion.at()) + " by its owner or an administrator.";
    }

    private static NoticePage gone(String heading, String text) {
        return new NoticePage("410", heading, text, "If you need it, ask whoever gave you the link.");
    }

    private static String when(@Nullable Instant time) {
        return time == null ? "" : WHEN.format(time);
    }
}
