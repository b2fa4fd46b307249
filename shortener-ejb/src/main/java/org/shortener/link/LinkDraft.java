package org.shortener.link;

import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;
import org.shortener.code.Code;
import org.shortener.link.option.LinkOptions;
import org.shortener.platform.Sha256;
import org.shortener.pool.region.RegionConfig;
import org.shortener.target.Target;

/**
 * A validated create request. Only its code can still be refused.
 *
 * @param code the custom code, or null for a generated one
 * @param reuse whether a working link that is the same will do
 * @param imported what an imported link brings along; null for any other
 */
public record LinkDraft(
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
        @Nullable ImportedState imported) {

    /** Equal for two drafts that may share one link. */
    public LinkDraft reuseKey() {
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
                imported);
    }

    /** The owner, the domain and the target as one text, from which the hash strategy makes a code. */
    public String targetKey() {
        return targetKey(ownerId, domainId, target);
    }

    public long urlHash() {
        return urlHash(ownerId, domainId, target);
    }

    public static String targetKey(@Nullable Long ownerId, long domainId, Target target) {
        return ownerId + " " + domainId + " " + target.url();
    }

    /** A short stand-in for the target key in an index. */
    public static long urlHash(@Nullable Long ownerId, long domainId, Target target) {
        return Sha256.first64Bits(targetKey(ownerId, domainId, target));
    }
}
