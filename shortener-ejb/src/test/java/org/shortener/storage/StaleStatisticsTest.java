package org.shortener.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.shortener.code.Region;
import org.shortener.integrity.CodeCheck;
import org.shortener.integrity.LinkCheck;
import org.shortener.node.OnBothDatabases;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.testing.Engine;

/** MySQL's statistics lag behind a table that grows quickly. A lookup of many keys must not become a scan for that. */
class StaleStatisticsTest extends OnBothDatabases {
    private static final List<String> TABLES = List.of("code_registry", "audit_event", "link");

    @Test
    void lookupsReadOnlyTheirOwnRowsOfTablesThatHaveJustGrown() {
        assumeTrue(engine == Engine.MYSQL);
        TABLES.forEach(table -> db.execute("ALTER TABLE " + table + " STATS_AUTO_RECALC = 0"));
        shortenMany(1000);
        shortenMany(1000);
        shortenMany(1000);
        assertLookupsReadOnlyTheirOwnRows();

        // The rows are counted anew, but not their different keys, so each key is taken to match half of them.
        TABLES.forEach(table -> db.execute("ANALYZE TABLE " + table));
        db.execute(
                "UPDATE mysql.innodb_index_stats SET stat_value = 2 WHERE database_name = DATABASE() AND stat_name LIKE 'n_diff%'");
        db.execute("FLUSH TABLES " + String.join(", ", TABLES));
        assertLookupsReadOnlyTheirOwnRows();
    }

    private void assertLookupsReadOnlyTheirOwnRows() {
        assertThat(rowsRead(tx -> get(PoolRefiller.class).add(tx, new Region("u1"), 500)))
                .isLessThan(500);
        assertThat(rowsRead(tx ->
                        get(CodeCheck.class).suspects(tx, get(CodeCheck.class).page(tx, CodeCheck.START, 300))))
                .isLessThan(1000);
        assertThat(rowsRead(tx ->
                        get(LinkCheck.class).suspects(tx, get(LinkCheck.class).page(tx, 0, 300))))
                .isLessThan(1000);
    }

    private long rowsRead(Consumer<Tx> work) {
        return get(Database.class).write(tx -> {
            long before = rowsReadSoFar(tx);
            work.accept(tx);
            return rowsReadSoFar(tx) - before;
        });
    }

    private static long rowsReadSoFar(Tx tx) {
        return tx.first(row -> row.getLong(2), "SHOW SESSION STATUS LIKE 'Handler_read_next'")
                .orElseThrow();
    }
}
