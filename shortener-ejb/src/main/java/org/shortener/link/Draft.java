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
        Cause cause) {
    Draft {
        checkWindow(startsAt, expiresAt);
    }

    static void checkWindow(@Nullable Instant startsAt, @Nullable Instant expiresAt) {
        if (startsAt != null && expiresAt != null && !expiresAt.isAfter(startsAt)) {
            throw Refusal.invalid("invalid-time", "The link would expire before it starts. Check both times.");
        }
    }
}
