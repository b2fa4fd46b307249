package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.policy.PolicyRepository;
import org.shortener.storage.Tx;

/** Claims codes from the region's pool, and makes up locally for what the pool lacks, so a create never waits for it. */
@Component
class PoolCodeGenerator implements CodeGenerator {
    private final RegionRepository regions;
    private final LocalCodeGenerator local;
    private final PolicyRepository policy;
    private final RegionCounts counts;
    private final PoolLevels levels;

    @Inject
    PoolCodeGenerator(
            RegionRepository regions,
            LocalCodeGenerator local,
            PolicyRepository policy,
            RegionCounts counts,
            PoolLevels levels) {
        this.regions = regions;
        this.local = local;
        this.policy = policy;
        this.counts = counts;
        this.levels = levels;
    }

    @Override
    public List<CandidateCode> offer(Tx tx, RegionConfig region, long domainId, List<CodeRequest> wishes) {
        int count = wishes.size();
        List<CandidateCode> offers = new ArrayList<>(count);
        regions.pool(tx, region.region()).claim(domainId, !policy.current(tx).paused(), count).stream()
                // The nanny may have added codes while the length was being raised.
                .filter(entry -> entry.code().length() >= region.minCodeLength())
                .forEach(entry -> offers.add(new CandidateCode(
                        entry.code(),
                        entry.domainId() == PoolRepository.ANY_DOMAIN
                                ? CandidateCode.From.POOL
                                : CandidateCode.From.RELEASE)));
        int claimed = offers.size();
        if (claimed < count) {
            offers.addAll(local.offer(tx, region, domainId, wishes.subList(claimed, count)));
        }
        counts.addClaims(tx, region.region(), claimed, count - claimed);
        tx.afterCommit(() -> levels.claimed(region, claimed, count - claimed));
        return offers;
    }
}
