package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** Draws codes at random without asking whether they are free. The registry's key catches the rare clash. */
@Component
class LocalCodes implements CodeSource {
    private final RegionCounts counts;

    @Inject
    LocalCodes(RegionCounts counts) {
        this.counts = counts;
    }

    @Override
    public List<Offer> offer(Tx tx, RegionConfig region, long domainId, int count) {
        List<String> codes = region.randomCodes(counts.made(tx, region.region()), count);
        counts.addMade(tx, region.region(), count);
        new PoolTable(tx, region.region()).remove(PoolTable.ANY_DOMAIN, codes);
        return codes.stream().map(code -> new Offer(code, false)).toList();
    }
}
