package org.shortener.pool;

import jakarta.inject.Inject;
import java.util.List;
import org.shortener.code.Base62;
import org.shortener.id.Ids;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** Spells a new id. The codes are long and can be guessed, but no two nodes can make the same one. */
@Component
class SnowflakeCodes implements CodeSource {
    private final Ids ids;

    @Inject
    SnowflakeCodes(Ids ids) {
        this.ids = ids;
    }

    @Override
    public List<Offer> offer(Tx tx, RegionConfig region, long domainId, List<Wish> wishes) {
        return wishes.stream()
                .map(wish -> Offer.made(region, Base62.of(ids.next())))
                .toList();
    }
}
