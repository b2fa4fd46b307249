package org.shortener.link;

import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;
import org.shortener.code.Code;
import org.shortener.pool.RegionConfig;
import org.shortener.target.Target;

/**
 * A request that has been judged, so that only its code can still be refused.
 *
 * @param code the custom code, or null for a generated one
 * @param reuse whether a working link that is the same will do
 * @param past what an imported link brings along; null for any other
 */
record LinkDraft(
        Target target,
        @Nullable Code code,
        long domainId,
        RegionConfig region,
        @Nullable Long ownerId,
        @Nullable String title,
        Tags tags,
        boolean pinned,
        LinkOptions options,
        boolean reuse,
        ChangeCause cause,
        @Nullable ImportedState past)
        implements CreateBatch.Item {

    /** Without what makes no difference to reuse. */
    LinkDraft asCompared() {
        return new LinkDraft(
                target,
                code,
                domainId,
                region,
                ownerId,
                null,
                tags,
                pinned,
                options,
                reuse,
                ChangeCause.ANONYMOUS,
                past);
    }

    long urlHash() {
        return Link.urlHash(ownerId, domainId, target);
    }

    /** What the link is for, from which the hash strategy makes its code. */
    String subject() {
        return Link.subject(ownerId, domainId, target);
    }
}
