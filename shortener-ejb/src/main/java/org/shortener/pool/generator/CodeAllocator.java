package org.shortener.pool.generator;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.shortener.code.Region;
import org.shortener.code.ShortAddress;
import org.shortener.platform.Component;
import org.shortener.pool.refill.PoolRepositoryFactory;
import org.shortener.pool.refill.ReleasedCodeRepository;
import org.shortener.pool.refill.ReleasedCodeRow;
import org.shortener.pool.region.RegionConfig;
import org.shortener.pool.region.RegionDirectory;
import org.shortener.settings.CodeStrategy;
import org.shortener.storage.Tx;

/**
 * What links call for codes: it generates candidates by the region's strategy, and takes back the codes that links
 * release.
 */
@Component
public class CodeAllocator {
    /** A generated code that its link has released. */
    public record Released(Region region, long linkId, ShortAddress address) {}

    private final ReleasedCodeRepository releasedCodes;
    private final PoolRepositoryFactory pools;
    private final RegionDirectory regions;
    private final Map<CodeStrategy, CodeGenerator> generators;

    @Inject
    CodeAllocator(
            RegionDirectory regions,
            PoolCodeGenerator pooled,
            LocalCodeGenerator local,
            RangeCodeGenerator range,
            SnowflakeCodeGenerator snowflake,
            HashCodeGenerator hash,
            PoolRepositoryFactory pools,
            ReleasedCodeRepository releasedCodes) {
        this.releasedCodes = releasedCodes;
        this.pools = pools;
        this.regions = regions;
        generators = Map.of(
                CodeStrategy.POOL,
                pooled,
                CodeStrategy.LOCAL,
                local,
                CodeStrategy.RANGE,
                range,
                CodeStrategy.SNOWFLAKE,
                snowflake,
                CodeStrategy.HASH,
                hash);
    }

    /**
     * Offers a candidate for each request, by the region's strategy. One that was generated just now may be in a pool
     * by chance, so whoever claims it must {@link #withdraw} it.
     */
    public List<CandidateCode> offer(Tx tx, RegionConfig region, long domainId, List<CodeRequest> requests) {
        return requireNonNull(generators.get(region.strategy())).generate(tx, region, domainId, requests);
    }

    /** Queues the codes for the nanny, which puts them into their pools as room comes free. */
    public void release(Tx tx, List<Released> codes) {
        releasedCodes.insertAll(
                tx,
                codes.stream()
                        .map(code -> new ReleasedCodeRow(code.region(), code.linkId(), code.address()))
                        .toList());
    }

    /**
     * Takes codes that are now held out of the pools. One that is still in the nanny's queue may stay there, because
     * the nanny asks the registry before it pools a code.
     */
    public void withdraw(Tx tx, Collection<ShortAddress> addresses) {
        Map<Region, List<ShortAddress>> byRegion = new HashMap<>();
        for (ShortAddress address : addresses) {
            regions.ofCode(tx, address.code())
                    .ifPresent(config -> byRegion.computeIfAbsent(config.region(), region -> new ArrayList<>())
                            .add(address));
        }
        byRegion.forEach((region, taken) -> pools.of(tx, region).remove(taken));
    }
}
