package org.shortener.pool.region;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.storage.CounterRepository;
import org.shortener.storage.Tx;

/** A region's counters: codes made, claims from the pool, and fallbacks to local codes. */
@Component
public class RegionCounts {
    private static final String MADE = "codes-made";
    private static final String CLAIMED = "pool-claims";
    private static final String FALLBACKS = "pool-fallbacks";

    private record CachedCount(long at, AtomicLong made) {}

    private final Map<Region, CachedCount> cached = new ConcurrentHashMap<>();
    private final CounterRepository counters;
    private final Clock clock;

    @Inject
    RegionCounts(CounterRepository counters, Clock clock) {
        this.counters = counters;
        this.clock = clock;
    }

    /** How many fresh codes the region has made, which sets their length. */
    public long made(Tx tx, Region region) {
        return counters.total(tx, MADE, region.name());
    }

    /**
     * Counts codes that are being made on this node, and returns how many the region had made before them. It reads the
     * database only once a second, so it may miss what other nodes made within that second.
     */
    public long countNewCodes(Tx tx, Region region, int codes) {
        long now = clock.millis();
        CachedCount recent = cached.get(region);
        if (recent == null || Math.abs(now - recent.at()) >= 1000) {
            recent = new CachedCount(now, new AtomicLong(made(tx, region)));
            cached.put(region, recent);
        }
        addMade(tx, region, codes);
        return recent.made().getAndAdd(codes);
    }

    /** Counts codes that were made for the pool from an exact count, which makes this node's cached count stale. */
    public void madeForPool(Tx tx, Region region, int codes) {
        addMade(tx, region, codes);
        tx.afterCommit(() -> cached.remove(region));
    }

    private void addMade(Tx tx, Region region, int codes) {
        counters.add(tx, MADE, region.name(), codes);
    }

    public long claimed(Tx tx, Region region) {
        return counters.total(tx, CLAIMED, region.name());
    }

    public long fallbacksInLastDay(Tx tx, Region region) {
        return counters.since(tx, FALLBACKS, region.name(), clock.instant().minus(Duration.ofDays(1)));
    }

    public void addClaims(Tx tx, Region region, int claimed, int fallbacks) {
        counters.add(tx, CLAIMED, region.name(), claimed);
        counters.addAt(tx, FALLBACKS, region.name(), clock.instant(), fallbacks);
    }
}
