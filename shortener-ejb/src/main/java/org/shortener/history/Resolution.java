package org.shortener.history;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.link.Outcome;

/**
 * What a code did at an instant.
 *
 * @param url the target of the link that had the code then, whether or not a visitor got there; null if it is erased
 */
public record Resolution(
        String code,
        String domain,
        Instant at,
        long linkId,
        Outcome outcome,
        @Nullable String url) implements Serializable {}
