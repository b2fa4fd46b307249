package org.shortener.statistics;

import org.shortener.storage.QuarterHour;
import org.shortener.storage.RowMapper;

/** One quarter hour of visits as it is stored, with its breakdowns in the format of {@link Rollup#detail}. */
record StoredRollup(QuarterHour quarter, long people, long bots, String detail) {
    /** Reads these four columns, which come first and in this order. */
    static final RowMapper<StoredRollup> MAPPER =
            row -> new StoredRollup(new QuarterHour(row.getLong(1)), row.getLong(2), row.getLong(3), row.getString(4));

    static StoredRollup of(QuarterHour quarter, Rollup rollup) {
        return new StoredRollup(quarter, rollup.people(), rollup.bots(), rollup.detail());
    }

    Rollup parse() {
        return Rollup.stored(people, bots, detail);
    }
}
