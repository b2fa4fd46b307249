package org.shortener.link;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A link as its owner sees it.
 *
 * @param url null once the link is erased
 * @param owner null if it was shortened without an account
 * @param deletesAt when the job will delete it if it stays idle
 * @param keepsCode whether the job never releases its code
 * @param asks requests for it since it was deleted
 */
public record LinkView(
        long id,
        String code,
        String shortUrl,
        @Nullable String url,
        String domain,
        String region,
        @Nullable String owner,
        @Nullable String title,
        Gate gate,
        Outcome outcome,
        boolean pinned,
        Instant createdAt,
        @Nullable Instant deletesAt,
        long visits,
        @Nullable Instant lastVisitAt,
        @Nullable Deletion deletion,
        @Nullable Instant quarantineEndsAt,
        boolean keepsCode,
        long asks,
        @Nullable Instant lastAskAt)
        implements Serializable {
    public State state() {
        return gate.state();
    }

    public boolean erased() {
        return url == null;
    }
}
