package org.shortener.visit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.storage.Row;

/** One stored visit. It has no address. */
public record SingleVisit(
        long id,
        long linkId,
        Instant at,
        boolean bot,
        @Nullable String referrer,
        @Nullable String agent,
        @Nullable String country) {
    static final String COLUMNS = "visit.id, link_id, visited_at, bot, referrer, agent, country";
    static final Row<SingleVisit> ROW = row -> new SingleVisit(
            row.getLong(1),
            row.getLong(2),
            Instant.ofEpochMilli(row.getLong(3)),
            row.getBoolean(4),
            row.getString(5),
            row.getString(6),
            row.getString(7));
}
