package org.shortener.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.link.option.LinkOptions;
import org.shortener.target.BlockList;
import org.shortener.target.Host;

/**
 * A link as the redirect cache holds it.
 *
 * @param stoppedAt when it was last disabled, blocked or used up
 * @param reassigned whether its code had an earlier link
 */
public record CachedLink(
        long linkId,
        @Nullable String url,
        @Nullable Host host,
        RedirectConditions conditions,
        @Nullable Deletion deletion,
        @Nullable Instant stoppedAt,
        Instant createdAt,
        boolean reassigned) {

    public LinkOptions options() {
        return conditions.options();
    }

    public LinkState state() {
        return conditions.state();
    }

    public VisitOutcome outcome(Instant time, BlockList blocks) {
        return conditions.outcomeAt(time, blocks.covers(host));
    }
}
