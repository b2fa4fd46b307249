package org.shortener.pool;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.shortener.code.Address;
import org.shortener.code.Region;
import org.shortener.code.Registration;
import org.shortener.domain.Domains;
import org.shortener.storage.Row;
import org.shortener.storage.Tx;

/**
 * One region's table of ready codes. A released code is for its own domain, and a fresh one for any. Codes leave in
 * the order in which they came, released ones first, so the order tells nothing about the codes.
 */
record PoolTable(Tx tx, Region region) {
    /** The domain of a fresh code. It sorts after every real one. */
    static final long ANY_DOMAIN = Long.MAX_VALUE;

    /** A released code's position is the id of the link that released it. */
    record Entry(long domainId, long position, String code) {
        Address address() {
            return new Address(domainId, code);
        }
    }

    /** A region's name is a letter and a digit, so it is safe in a statement. */
    private String name() {
        return "code_pool_" + region.name();
    }

    void create() {
        tx.update("CREATE TABLE IF NOT EXISTS " + name()
                + " (domain_id BIGINT NOT NULL, position BIGINT NOT NULL, code VARCHAR(100) NOT NULL,"
                + " PRIMARY KEY (domain_id, position), UNIQUE (code)) "
                + tx.dialect().placeholders().get("by_key"));
    }

    /** Takes up to {@code count} codes that no other transaction has locked. A rollback puts them back. */
    List<Entry> claim(long domainId, boolean reuse, int count) {
        List<Entry> entries = tx.list(
                row -> new Entry(row.getLong(1), row.getLong(2), row.getString(3)),
                "SELECT domain_id, position, code FROM " + name() + tx.dialect().byKey()
                        + " WHERE domain_id IN (?) ORDER BY domain_id, position LIMIT " + count
                        + tx.dialect().skipLocked(),
                claimable(domainId, reuse));
        entries.stream()
                .collect(groupingBy(Entry::domainId, mapping(Entry::position, toList())))
                .forEach((domain, positions) -> tx.update(
                        tx.dialect().deleteFrom(name(), "PRIMARY") + " WHERE domain_id = ? AND position IN (?)",
                        domain,
                        positions));
        return entries;
    }

    /** Adds those that the pool does not have yet, and returns their number. */
    int add(List<Entry> entries) {
        return tx.insert(
                tx.dialect().insertIgnore() + " INTO " + name() + " (domain_id, position, code)",
                entries.stream()
                        .map(entry -> List.<Object>of(entry.domainId(), entry.position(), entry.code()))
                        .toList(),
                "");
    }

    int addFresh(List<String> codes) {
        long last = tx.number("SELECT MAX(position) FROM " + name() + " WHERE domain_id = ?", ANY_DOMAIN);
        return add(IntStream.range(0, codes.size())
                .mapToObj(i -> new Entry(ANY_DOMAIN, last + 1 + i, codes.get(i)))
                .toList());
    }

    void remove(long domainId, Collection<String> codes) {
        tx.update(
                tx.dialect().deleteFrom(name(), "code") + " WHERE code IN (?) AND domain_id IN (?, ?)",
                codes,
                domainId,
                ANY_DOMAIN);
    }

    /** How many codes the default domain can claim. Counting what other domains have released could leave it with none. */
    int size(boolean reuse) {
        return (int) tx.number(
                "SELECT COUNT(*) FROM " + name() + " WHERE domain_id IN (?)", claimable(Domains.DEFAULT, reuse));
    }

    /** The codes that should not be here, because a link holds them or they are retired. */
    List<String> taken(int limit) {
        return tx.list(
                Row.TEXT,
                "SELECT p.code FROM " + name() + " p CROSS JOIN code_registry r WHERE r.code = p.code AND r.hold <> ?"
                        + " AND p.domain_id IN (r.domain_id, ?) LIMIT " + limit,
                Registration.Hold.FREE,
                ANY_DOMAIN);
    }

    private static List<Long> claimable(long domainId, boolean reuse) {
        return reuse ? List.of(domainId, ANY_DOMAIN) : List.of(ANY_DOMAIN);
    }
}
