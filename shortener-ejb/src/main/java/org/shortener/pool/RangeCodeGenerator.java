package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** Spells numbers from the node's {@link RangeAllocator}, each through a keyed permutation so that the codes do not count up. */
@Component
class RangeCodeGenerator implements CodeGenerator {
    private final RangeAllocator ranges;
    private final RegionCounts counts;

    @Inject
    RangeCodeGenerator(RangeAllocator ranges, RegionCounts counts) {
        this.ranges = ranges;
        this.counts = counts;
    }

    @Override
    public List<CandidateCode> offer(Tx tx, RegionConfig region, long domainId, List<CodeRequest> wishes) {
        long made = counts.making(tx, region.region(), wishes.size()) + wishes.size() - 1;
        RangeAllocator.Numbers taken = ranges.take(tx, region.region(), wishes.size());
        return taken.numbers().stream()
                .map(number -> CandidateCode.made(
                        region, taken.permutation().spell(number, region.bodyLength(Math.max(number, made)))))
                .toList();
    }
}
