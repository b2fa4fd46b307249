package org.shortener.pool.generator;

import java.util.List;
import org.shortener.pool.region.RegionConfig;
import org.shortener.settings.CodeStrategy;
import org.shortener.storage.Tx;

/** The implementation of one {@link CodeStrategy}. */
interface CodeGenerator {
    /** One candidate code for each request, in their order. */
    List<CandidateCode> generate(Tx tx, RegionConfig region, long domainId, List<CodeRequest> requests);
}
