package org.shortener.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A link's state, owner, domain, tags and visits. Comparing two snapshots gives the counters to update. */
public record CountingSnapshot(
        @Nullable Long ownerId, long domainId, Tags tags, LinkState state, VisitCounts visits, boolean erased) {
    /** The keys of the link's {@link CountingScope}s. */
    public List<String> scopes() {
        return CountingScope.keysOf(ownerId, domainId, tags.names());
    }
}
