package org.shortener.history;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;

/**
 * An event as people see it.
 *
 * @param before the changed fields' earlier values; for a reassignment, the earlier link's id and last target
 */
public record EventView(
        long id,
        Instant at,
        EventType type,
        String actor,
        @Nullable String key,
        @Nullable Long runId,
        @Nullable String reason,
        @Nullable String subject,
        @Nullable String code,
        @Nullable String domain,
        @Nullable Long linkId,
        int seq,
        FieldValues before,
        FieldValues after)
        implements Serializable {}
