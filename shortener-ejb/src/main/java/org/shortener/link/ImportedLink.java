package org.shortener.link;

import org.jspecify.annotations.Nullable;
import org.shortener.code.Code;
import org.shortener.code.ShortAddress;
import org.shortener.target.Target;

/**
 * A link from a file, judged and ready to be imported.
 *
 * @param code null if it is to get a generated one
 */
public record ImportedLink(
        Target target,
        @Nullable Code code,
        long domainId,
        long ownerId,
        @Nullable String title,
        Tags tags,
        boolean pinned,
        LinkOptions options,
        ImportedState past) {
    /** Equal for two arrivals that would be the same link: by their code, or without one by their owner and target. */
    public String identity() {
        return code == null
                ? " " + Link.subject(ownerId, domainId, target)
                : new ShortAddress(domainId, code.text()).key();
    }

    /** Whether this is a further code of the row that the other came from. Such arrivals share one past, whose visits count once. */
    @SuppressWarnings("ReferenceEquality")
    boolean sharesRowWith(ImportedLink other) {
        return past == other.past;
    }

    long urlHash() {
        return Link.urlHash(ownerId, domainId, target);
    }
}
