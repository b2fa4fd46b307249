package org.shortener.pool.region;

import java.util.List;
import java.util.Optional;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** The table {@code region}. Its range counter is SQL, because a create can advance it. */
@Component
public class RegionRepository {
    /** By name. */
    List<RegionConfig> findAll(Tx tx) {
        return tx.detached(RegionRow.class, "SELECT r FROM RegionRow r ORDER BY r.name").stream()
                .map(RegionRow::config)
                .toList();
    }

    public Optional<RegionConfig> find(Tx tx, Region region) {
        return tx.detached(RegionRow.class, "SELECT r FROM RegionRow r WHERE r.name = ?1", region.name()).stream()
                .findFirst()
                .map(RegionRow::config);
    }

    String secret(Tx tx, Region region) {
        return tx.query(String.class, "SELECT r.secret FROM RegionRow r WHERE r.name = ?1", region.name())
                .getSingleResult();
    }

    public void insert(Tx tx, RegionConfig config, String secret) {
        tx.persist(new RegionRow(config, secret));
        tx.flush();
    }

    public void update(Tx tx, RegionConfig config) {
        tx.find(RegionRow.class, config.region().name()).orElseThrow().set(config);
        tx.flush();
    }

    /** The first number that no range has yet. */
    public long rangeCounter(Tx tx, Region region) {
        return tx.number("SELECT next_number FROM region WHERE name = ?", region.name());
    }

    /** Returns the counter's new value. */
    public long advanceRangeCounter(Tx tx, Region region, int amount) {
        tx.update("UPDATE region SET next_number = next_number + ? WHERE name = ?", amount, region.name());
        return rangeCounter(tx, region);
    }
}
