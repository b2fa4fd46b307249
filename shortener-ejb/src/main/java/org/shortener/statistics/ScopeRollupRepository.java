package org.shortener.statistics;

import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.QuarterHour;
import org.shortener.storage.Tx;

/** The table {@code scope_rollup}. All of it is SQL: each flush of visits locks, reads and upserts many rows. */
@Component
class ScopeRollupRepository {
    /** A scope's rollup. */
    record Row(String scope, StoredRollup rollup) {}

    List<Row> find(Tx tx, List<String> scopes, QuarterHour quarter) {
        return tx.list(
                row -> new Row(row.getString(5), StoredRollup.MAPPER.read(row)),
                "SELECT quarter, people, bots, detail, scope FROM scope_rollup WHERE scope IN (?) AND quarter = ?",
                scopes,
                quarter.number());
    }

    /** Oldest first, and without the quarter {@code to}. Leaving out the breakdowns is quicker. */
    List<StoredRollup> findBetween(
            Tx tx, String scope, QuarterHour from, QuarterHour to, boolean withBreakdowns, int limit) {
        return tx.list(
                StoredRollup.MAPPER,
                "SELECT quarter, people, bots, " + (withBreakdowns ? "detail" : "''")
                        + " FROM scope_rollup WHERE scope = ?"
                        + " AND quarter >= ? AND quarter < ? ORDER BY quarter LIMIT " + limit,
                scope,
                from.number(),
                to.number());
    }

    /** Inserts the rows that are missing and locks the others, in the order given. */
    void insertOrLock(Tx tx, List<Row> rows) {
        insert(tx, rows, "people = people");
    }

    void upsert(Tx tx, List<Row> rows) {
        insert(tx, rows, "people = excluded.people, bots = excluded.bots, detail = excluded.detail");
    }

    private static void insert(Tx tx, List<Row> rows, String onConflict) {
        tx.insert(
                "INSERT INTO scope_rollup (scope, quarter, people, bots, detail)",
                rows.stream()
                        .map(row -> List.<Object>of(
                                row.scope(),
                                row.rollup().quarter().number(),
                                row.rollup().people(),
                                row.rollup().bots(),
                                row.rollup().detail()))
                        .toList(),
                tx.dialect().onConflict("scope, quarter", onConflict));
    }
}
