package org.shortener.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A link as somebody asked for it, not yet judged. What is null takes its default. */
public record LinkRequest(
        String url,
        @Nullable String code,
        @Nullable String domain,
        @Nullable String region,
        @Nullable String title,
        @Nullable Boolean pinned,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Boolean reuse) {
    public static LinkRequest to(String url) {
        return new LinkRequest(url, null, null, null, null, null, null, null, null);
    }

    public LinkRequest withCode(@Nullable String wanted) {
        return new LinkRequest(url, wanted, domain, region, title, pinned, startsAt, expiresAt, reuse);
    }
}
