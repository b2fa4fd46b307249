package org.shortener.link.importing;

import org.jspecify.annotations.Nullable;
import org.shortener.code.Code;
import org.shortener.code.ShortAddress;
import org.shortener.link.ImportedState;
import org.shortener.link.LinkDraft;
import org.shortener.link.Tags;
import org.shortener.link.option.LinkOptions;
import org.shortener.target.Target;

/**
 * A link from a file, validated and ready to be imported.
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
    /** Equal for two that would be the same link: by their code, or without one by their owner and target. */
    public String identity() {
        return code == null
                ? " " + LinkDraft.targetKey(ownerId, domainId, target)
                : new ShortAddress(domainId, code.text()).key();
    }

    /** Whether this is a further code of the row that the other came from. Such links share one state, whose visits count once. */
    @SuppressWarnings("ReferenceEquality")
    boolean sharesRowWith(ImportedLink other) {
        return past == other.past;
    }

    long urlHash() {
        return LinkDraft.urlHash(ownerId, domainId, target);
    }
}
