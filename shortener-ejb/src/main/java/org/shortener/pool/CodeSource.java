package org.shortener.pool;

import java.util.List;
import org.shortener.storage.Tx;

/** One {@link Strategy} for finding codes. */
interface CodeSource {
    /** Offers one code for each wish, in their order. */
    List<Offer> offer(Tx tx, RegionConfig region, long domainId, List<Wish> wishes);
}
