package org.shortener.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Patch;

/** A change to a link. What is null or kept stays as it is. */
public record LinkEdit(
        @Nullable String url,
        Patch<String> title,
        @Nullable Boolean pinned,
        @Nullable Boolean disabled,
        Patch<Instant> startsAt,
        Patch<Instant> expiresAt) {
    public static LinkEdit pin(boolean pinned) {
        return new LinkEdit(null, Patch.keep(), pinned, null, Patch.keep(), Patch.keep());
    }

    public static LinkEdit url(String url) {
        return new LinkEdit(url, Patch.keep(), null, null, Patch.keep(), Patch.keep());
    }

    public static LinkEdit disable(boolean disabled) {
        return new LinkEdit(null, Patch.keep(), null, disabled, Patch.keep(), Patch.keep());
    }
}
