package org.shortener.abuse;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.link.query.LinkView;

/**
 * A visitor's complaint about a link. It says nothing of who made it.
 *
 * @param typedLink what the visitor typed or pasted to name the link; null once that is erased
 * @param reason null once the link is erased
 * @param closedBy null while it waits
 */
public record Report(
        long id,
        Instant at,
        LinkView link,
        @Nullable String typedLink,
        @Nullable String reason,
        @Nullable String closedBy,
        @Nullable Instant closedAt)
        implements Serializable {}
