package org.shortener.pool;

import java.util.List;
import org.shortener.storage.Tx;

/** One {@link Strategy} for finding codes. */
interface CodeSource {
    /** Offers exactly {@code count} codes. */
    List<Offer> offer(Tx tx, RegionConfig region, long domainId, int count);
}
