package org.shortener.integrity;

import jakarta.inject.Inject;
import java.util.List;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.pool.region.RegionConfig;
import org.shortener.pool.region.RegionDirectory;
import org.shortener.storage.Tx;

/** Checks that no pool offers a code that is held or retired. It is one statement, so it needs no confirmation under locks. */
@Component
public class PoolCheck {
    private static final int MAX_LISTED = 10_000;

    private final RegionDirectory regions;
    private final PoolRefiller pools;

    @Inject
    PoolCheck(RegionDirectory regions, PoolRefiller pools) {
        this.regions = regions;
        this.pools = pools;
    }

    public List<Region> regions(Tx tx) {
        return regions.all(tx).stream().map(RegionConfig::region).toList();
    }

    public List<String> violations(Tx tx, Region region) {
        return pools.takenCodes(tx, region, MAX_LISTED).stream()
                .map(code -> "The pool of " + region + " offers the code " + code + ", which a link holds.")
                .toList();
    }
}
