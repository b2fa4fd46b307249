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
    public List<Offer> offer(Tx tx, RegionConfig region, long domainId, List<Wish> wishes) {
        return region.randomCodes(counts.making(tx, region.region(), wishes.size()), wishes.size()).stream()
                .map(code -> new Offer(code, Offer.From.NODE))
                .toList();
    }
}
