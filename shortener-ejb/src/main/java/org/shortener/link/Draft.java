package org.shortener.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.Cause;
import org.shortener.code.Code;
import org.shortener.platform.Refusal;
import org.shortener.pool.RegionConfig;
import org.shortener.target.Target;

/**
 * A request that has been judged, so that only its code can still be refused.
 *
 * @param code the custom code, or null for a generated one
 * @param reuse whether a working link that is the same will do
 */
record Draft(
        Target target,
        @Nullable Code code,
        long domainId,
        RegionConfig region,
        @Nullable Long ownerId,
        @Nullable String title,
        boolean pinned,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        boolean reuse,
        Cause cause)
        implements Order.Item {
    Draft {
        checkWindow(startsAt, expiresAt);
    }

    /** Without what makes no difference to reuse. */
    Draft asCompared() {
        return new Draft(
                target, code, domainId, region, ownerId, null, pinned, startsAt, expiresAt, reuse, Cause.ANONYMOUS);
    }

    long urlHash() {
        return Link.urlHash(ownerId, domainId, target);
    }

    /** What the link is for, from which the hash strategy makes its code. */
    String subject() {
        return Link.subject(ownerId, domainId, target);
    }

    static void checkWindow(@Nullable Instant startsAt, @Nullable Instant expiresAt) {
        if (startsAt != null && expiresAt != null && !expiresAt.isAfter(startsAt)) {
            throw Refusal.invalid("invalid-time", "The link would expire before it starts. Check both times.");
        }
    }
}
