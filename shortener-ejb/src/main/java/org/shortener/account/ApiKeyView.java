package org.shortener.account;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An API key, without its secret. */
public record ApiKeyView(
        long id,
        String name,
        String user,
        Instant createdAt,
        @Nullable Instant lastUsedAt,
        @Nullable Instant revokedAt) implements Serializable {}
