package org.shortener.link;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.code.Address;
import org.shortener.storage.Tx;

/**
 * What a visitor's request needs of a link.
 *
 * @param stoppedAt when it was last disabled or blocked
 */
public record Destination(
        long linkId,
        @Nullable String url,
        Gate gate,
        @Nullable Deletion deletion,
        @Nullable Instant stoppedAt) {
    /** The latest link of the code. */
    public static Optional<Destination> of(Tx tx, Address address) {
        return tx.entity(
                        Link.class,
                        "SELECT link.* FROM code_registry r CROSS JOIN link"
                                + " WHERE r.code = ? AND r.domain_id = ? AND link.id = r.link_id",
                        address.code(),
                        address.domainId())
                .map(Link::destination);
    }
}
