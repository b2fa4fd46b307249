package org.shortener.target;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A host that no link may lead to, with its subdomains. */
public record BlockedHost(long id, String host, @Nullable String reason, String blockedBy, Instant blockedAt)
        implements Serializable {}
