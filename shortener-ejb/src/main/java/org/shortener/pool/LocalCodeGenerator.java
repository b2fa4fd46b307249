package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.List;
import org.shortener.platform.Component;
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
    public List<CandidateCode> offer(Tx tx, RegionConfig region, long domainId, List<CodeRequest> wishes) {
        return region.randomCodes(counts.making(tx, region.region(), wishes.size()), wishes.size()).stream()
                .map(code -> new CandidateCode(code, CandidateCode.From.NODE))
                .toList();
    }
}
