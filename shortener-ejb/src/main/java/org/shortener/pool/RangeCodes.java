package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** Spells numbers from the node's {@link Ranges}, each through a keyed permutation so that the codes do not count up. */
@Component
class RangeCodes implements CodeSource {
    private final Ranges ranges;
    private final RegionCounts counts;

    @Inject
    RangeCodes(Ranges ranges, RegionCounts counts) {
        this.ranges = ranges;
        this.counts = counts;
    }

    @Override
    public List<Offer> offer(Tx tx, RegionConfig region, long domainId, List<Wish> wishes) {
        long made = counts.making(tx, region.region(), wishes.size()) + wishes.size() - 1;
        Ranges.Numbers taken = ranges.take(tx, region.region(), wishes.size());
        return taken.numbers().stream()
                .map(number -> Offer.made(
                        region, taken.permutation().spell(number, region.bodyLength(Math.max(number, made)))))
                .toList();
    }
}
