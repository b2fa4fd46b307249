package org.shortener.link;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the kept counts, the index of tags and the statistics go by, of one link at one moment. */
public record CountingSnapshot(
        @Nullable Long ownerId, long domainId, Tags tags, LinkState state, VisitCounts visits, boolean erased) {
    /** The keys of the link's {@link CountingScope}s. */
    public List<String> scopes() {
        return CountingScope.keysOf(ownerId, domainId, tags.names());
    }

    boolean isInTheScopesOf(CountingSnapshot other) {
        return Objects.equals(ownerId, other.ownerId) && tags.equals(other.tags);
    }
}
