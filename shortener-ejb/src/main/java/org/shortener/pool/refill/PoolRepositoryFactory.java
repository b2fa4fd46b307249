package org.shortener.pool.refill;

import jakarta.inject.Inject;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.pool.region.RegionDirectory;
import org.shortener.storage.Tx;

/** Gives the repository of a region's pool, since each region has a table and a secret of its own. */
@Component
public class PoolRepositoryFactory {
    private final RegionDirectory regions;

    @Inject
    PoolRepositoryFactory(RegionDirectory regions) {
        this.regions = regions;
    }

    public PoolRepository of(Tx tx, Region region) {
        return new PoolRepository(tx, region, regions.secret(tx, region));
    }
}
