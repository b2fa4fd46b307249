package org.shortener.pool;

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
import org.shortener.settings.CodeStrategy;
import org.shortener.storage.Tx;

/** What links need of the pools: codes to try, and a place for the codes that they release or take back. */
@Component
public class CodeAllocator {
    /** A generated code that its link has released. */
    public record Released(Region region, long linkId, ShortAddress address) {}

    private final RegionRepository regions;
    private final Map<CodeStrategy, CodeGenerator> sources;

    @Inject
    CodeAllocator(
            RegionRepository regions,
            PoolCodeGenerator pooled,
            LocalCodeGenerator local,
            RangeCodeGenerator range,
            SnowflakeCodeGenerator snowflake,
            HashCodeGenerator hash) {
        this.regions = regions;
        sources = Map.of(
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

    /** Offers a code for each wish, by the region's strategy. One that was made just now may be in a pool by chance, so whoever wins it must {@link #withdraw} it. */
    public List<CandidateCode> offer(Tx tx, RegionConfig region, long domainId, List<CodeRequest> wishes) {
        return requireNonNull(sources.get(region.strategy())).offer(tx, region, domainId, wishes);
    }

    /** Queues the codes for the nanny, which puts them into their pools as room comes free. */
    public void release(Tx tx, List<Released> codes) {
        tx.insert(
                tx.dialect().insertIgnore() + " INTO released_code (region, link_id, domain_id, code)",
                codes.stream()
                        .map(code -> List.<Object>of(
                                code.region().name(),
                                code.linkId(),
                                code.address().domainId(),
                                code.address().code()))
                        .toList(),
                "");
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
        byRegion.forEach((region, taken) -> regions.pool(tx, region).remove(taken));
    }
}
