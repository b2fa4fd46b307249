package org.shortener.pool;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.storage.Tallies;
import org.shortener.storage.Tx;

/** The kept counts of a region. */
@Component
class RegionCounts {
    private static final String MADE = "codes-made";
    private static final String CLAIMED = "pool-claims";
    private static final String FALLBACKS = "pool-fallbacks";

    private final Tallies tallies;
    private final Clock clock;

    @Inject
    RegionCounts(Tallies tallies, Clock clock) {
        this.tallies = tallies;
        this.clock = clock;
    }

    /** How many fresh codes the region has made, which sets their length. */
    long made(Tx tx, Region region) {
        return tallies.total(tx, MADE, region.name());
    }

    void addMade(Tx tx, Region region, int codes) {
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
