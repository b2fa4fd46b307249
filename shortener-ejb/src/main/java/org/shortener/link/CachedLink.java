package org.shortener.link;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.code.ShortAddress;
import org.shortener.storage.Tx;
import org.shortener.target.BlockList;
import org.shortener.target.Host;
import org.shortener.target.Target;

/**
 * What a visitor's request needs of a link.
 *
 * @param stoppedAt when it was last disabled, blocked or used up
 * @param reassigned whether its code had an earlier link
 */
public record CachedLink(
        long linkId,
        @Nullable String url,
        @Nullable Host host,
        RedirectConditions gate,
        LinkOptions options,
        @Nullable Deletion deletion,
        @Nullable Instant stoppedAt,
        Instant createdAt,
        boolean reassigned) {

    /** The latest link of the code. */
    public static Optional<CachedLink> of(Tx tx, ShortAddress address) {
        return Link.at(tx, address).map(Link::destination);
    }

    public VisitOutcome outcome(Instant time, BlockList blocks) {
        return gate.at(time, blocks.covers(host));
    }

    /** Where a visitor goes whose request had this query, as it was sent. */
    public String location(@Nullable String query) {
        return options.forwardQuery() && query != null && !query.isEmpty()
                ? new Target(requireNonNull(url)).withQuery(query)
                : requireNonNull(url);
    }
}
