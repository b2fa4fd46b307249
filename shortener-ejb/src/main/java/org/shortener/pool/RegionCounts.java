package org.shortener.pool;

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

/** The kept counts of a region. */
@Component
class RegionCounts {
    private static final String MADE = "codes-made";
    private static final String CLAIMED = "pool-claims";
    private static final String FALLBACKS = "pool-fallbacks";

    private record Known(long at, AtomicLong made) {}

    private final Map<Region, Known> known = new ConcurrentHashMap<>();
    private final CounterRepository tallies;
    private final Clock clock;

    @Inject
    RegionCounts(CounterRepository tallies, Clock clock) {
        this.tallies = tallies;
        this.clock = clock;
    }

    /** How many fresh codes the region has made, which sets their length. */
    long made(Tx tx, Region region) {
        return tallies.total(tx, MADE, region.name());
    }

    /**
     * Counts codes that are being made on this node, and returns how many the region had made before them. It reads the
     * database only once a second, so it may miss what other nodes made within that second.
     */
    long making(Tx tx, Region region, int codes) {
        long now = clock.millis();
        Known recent = known.get(region);
        if (recent == null || Math.abs(now - recent.at()) >= 1000) {
            recent = new Known(now, new AtomicLong(made(tx, region)));
            known.put(region, recent);
        }
        addMade(tx, region, codes);
        return recent.made().getAndAdd(codes);
    }

    /** Counts codes that were made from an exact count, after which what this node knew is out of date. */
    void madeForPool(Tx tx, Region region, int codes) {
        addMade(tx, region, codes);
        tx.afterCommit(() -> known.remove(region));
    }

    private void addMade(Tx tx, Region region, int codes) {
        tallies.add(tx, MADE, region.name(), codes);
    }

    long claimed(Tx tx, Region region) {
        return tallies.total(tx, CLAIMED, region.name());
    }

    long fallbacksInLastDay(Tx tx, Region region) {
        return tallies.since(tx, FALLBACKS, region.name(), clock.instant().minus(Duration.ofDays(1)));
    }

    void addClaims(Tx tx, Region region, int claimed, int fallbacks) {
        tallies.add(tx, CLAIMED, region.name(), claimed);
        tallies.addAt(tx, FALLBACKS, region.name(), clock.instant(), fallbacks);
    }
}
