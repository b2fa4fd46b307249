package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.shortener.code.Region;
import org.shortener.code.RegistryEntry;
import org.shortener.code.RegistryRepository;
import org.shortener.code.ShortAddress;
import org.shortener.platform.Component;
import org.shortener.policy.PolicyRepository;
import org.shortener.settings.CodeStrategy;
import org.shortener.storage.Tx;

/** The nanny's work: measures pools, and fills them with released codes first and fresh ones after. */
@Component
public class PoolRefiller {
    private static final int MAX_QUEUE_READS = 20;

    /** A pool as it was just measured. */
    public record Level(RegionConfig config, int size) {
        public boolean isLow() {
            return size < config.poolThreshold();
        }

        public int missing() {
            return Math.max(0, config.poolTarget() - size);
        }
    }

    /** How many codes went into a pool. */
    public record Added(int reused, int fresh) {}

    /** A released code in the queue, and the link that released it. */
    private record Queued(ShortAddress address, long linkId) {}

    private final RegionRepository regions;
    private final RegistryRepository registry;
    private final PolicyRepository policy;
    private final RegionCounts counts;
    private final PoolLevels levels;

    @Inject
    PoolRefiller(
            RegionRepository regions,
            RegistryRepository registry,
            PolicyRepository policy,
            RegionCounts counts,
            PoolLevels levels) {
        this.regions = regions;
        this.registry = registry;
        this.policy = policy;
        this.counts = counts;
        this.levels = levels;
    }

    /** Measures the pool of each region that uses one. */
    public List<Level> levels(Tx tx) {
        return regions.all(tx).stream()
                .filter(config -> config.strategy() == CodeStrategy.POOL)
                .map(config -> measure(tx, config))
                .toList();
    }

    public Level level(Tx tx, Region region) {
        return measure(tx, regions.find(tx, region).orElseThrow());
    }

    Level measure(Tx tx, RegionConfig config) {
        int size = regions.pool(tx, config.region()).size(!policy.current(tx).paused());
        levels.measured(config.region(), size);
        return new Level(config, size);
    }

    /** Adds up to {@code count} codes; fewer if some turn out to be taken. The caller holds the region's lease. */
    public Added add(Tx tx, Region region, int count) {
        PoolRepository pool = regions.pool(tx, region);
        RegionConfig config = regions.find(tx, region).orElseThrow();
        int reused = policy.stored(tx).paused() ? 0 : addReleased(tx, pool, config.minCodeLength(), count);
        List<String> codes = new ArrayList<>(config.randomCodes(counts.made(tx, region), count - reused));
        codes.removeAll(registry.registered(tx, codes));
        int fresh = pool.addFresh(codes);
        counts.madeForPool(tx, region, fresh);
        return new Added(reused, fresh);
    }

    /** What filling the pool to its target would add. */
    public Added wouldAdd(Tx tx, Region region) {
        Level level = level(tx, region);
        int missing = level.missing();
        int reused = policy.stored(tx).paused()
                ? 0
                : (int) tx.number(
                        "SELECT COUNT(*) FROM (SELECT 1 FROM released_code q CROSS JOIN code_registry r WHERE q.region = ?"
                                + " AND r.code = q.code AND r.domain_id = q.domain_id AND r.link_id = q.link_id AND r.hold = ? AND LENGTH(q.code) >= ?"
                                + " LIMIT " + missing + ") still_free",
                        region.name(),
                        RegistryEntry.Hold.FREE,
                        level.config().minCodeLength());
        return new Added(reused, missing - reused);
    }

    /** Up to {@code limit} codes in the region's pool that are held or retired. There should be none. */
    public List<String> takenCodes(Tx tx, Region region, int limit) {
        return regions.pool(tx, region).taken(limit);
    }

    /** Reads on past codes that have been taken back since they were queued, or are too short by now, for as long as one transaction should. */
    private int addReleased(Tx tx, PoolRepository pool, int minLength, int count) {
        int added = 0;
        for (int reads = 0; reads < MAX_QUEUE_READS && added < count; reads++) {
            List<Queued> queued = takeFromQueue(tx, pool.region(), count - added);
            if (queued.isEmpty()) {
                break;
            }
            added += pool.add(stillFree(tx, queued).stream()
                    .filter(address -> address.code().length() >= minLength)
                    .toList());
        }
        return added;
    }

    private static List<Queued> takeFromQueue(Tx tx, Region region, int count) {
        List<Queued> queued = tx.list(
                row -> new Queued(new ShortAddress(row.getLong(1), row.getString(3)), row.getLong(2)),
                "SELECT domain_id, link_id, code FROM released_code WHERE region = ? ORDER BY link_id LIMIT " + count,
                region.name());
        tx.update(
                "DELETE FROM released_code WHERE region = ? AND link_id IN (?)",
                region.name(),
                queued.stream().map(Queued::linkId).toList());
        return queued;
    }

    /** The registry rows stay locked until the commit, so a restore either comes first or finds the code in the pool. */
    private List<ShortAddress> stillFree(Tx tx, List<Queued> queued) {
        Map<ShortAddress, RegistryEntry> rows =
                registry.lock(tx, queued.stream().map(Queued::address).toList());
        return queued.stream()
                .filter(entry -> Optional.ofNullable(rows.get(entry.address()))
                        .filter(row -> row.hold() == RegistryEntry.Hold.FREE && row.linkId() == entry.linkId())
                        .isPresent())
                .map(Queued::address)
                .toList();
    }
}
