package org.shortener.pool;

import java.util.List;
import org.shortener.storage.Tx;

/** One {@link Strategy} for finding codes. */
interface CodeGenerator {
    /** Offers one code for each wish, in their order. */
    List<CandidateCode> offer(Tx tx, RegionConfig region, long domainId, List<CodeRequest> wishes);
}
