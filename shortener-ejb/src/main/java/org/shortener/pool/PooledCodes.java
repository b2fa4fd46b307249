package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.policy.PolicyStore;
import org.shortener.storage.Tx;

/** Claims codes from the region's pool, and makes up locally for what the pool lacks, so a create never waits for it. */
@Component
class PooledCodes implements CodeSource {
    private final RegionStore regions;
    private final LocalCodes local;
    private final PolicyStore policy;
    private final RegionCounts counts;
    private final PoolLevels levels;

    @Inject
    PooledCodes(RegionStore regions, LocalCodes local, PolicyStore policy, RegionCounts counts, PoolLevels levels) {
        this.regions = regions;
        this.local = local;
        this.policy = policy;
        this.counts = counts;
        this.levels = levels;
    }

    @Override
    public List<Offer> offer(Tx tx, RegionConfig region, long domainId, List<Wish> wishes) {
        int count = wishes.size();
        List<Offer> offers = new ArrayList<>(count);
        regions.pool(tx, region.region()).claim(domainId, !policy.current(tx).paused(), count).stream()
                // The nanny may have added codes while the length was being raised.
                .filter(entry -> entry.code().length() >= region.minCodeLength())
                .forEach(entry -> offers.add(new Offer(
                        entry.code(),
                        entry.domainId() == PoolTable.ANY_DOMAIN ? Offer.From.POOL : Offer.From.RELEASE)));
        int claimed = offers.size();
        if (claimed < count) {
            offers.addAll(local.offer(tx, region, domainId, wishes.subList(claimed, count)));
        }
        counts.addClaims(tx, region.region(), claimed, count - claimed);
        tx.afterCommit(() -> levels.claimed(region, claimed, count - claimed));
        return offers;
    }
}
