package org.shortener.pool.generator;

import jakarta.inject.Inject;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.pool.region.RegionConfig;
import org.shortener.pool.region.RegionCounts;
import org.shortener.storage.Tx;

/** Draws codes at random without asking whether they are free. The registry's key catches the rare clash. */
@Component
class LocalCodeGenerator implements CodeGenerator {
    private final RegionCounts counts;

    @Inject
    LocalCodeGenerator(RegionCounts counts) {
        this.counts = counts;
    }

    @Override
    public List<CandidateCode> generate(Tx tx, RegionConfig region, long domainId, List<CodeRequest> requests) {
        return region.randomCodes(counts.countNewCodes(tx, region.region(), requests.size()), requests.size()).stream()
                .map(code -> new CandidateCode(code, CandidateCode.From.NOT_POOLED))
                .toList();
    }
}
