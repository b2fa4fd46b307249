package org.shortener.jobs.pool;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.code.Region;
import org.shortener.jobs.step.PagingReader;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.settings.SharedLimits;
import org.shortener.storage.Tx;

/** Goes through the run's regions, and reads what each pool lacks of its target. */
@Named
@Dependent
public class ShortfallReader extends PagingReader<PoolShortfall, ShortfallReader.Position> {
    private static final int CODES_PER_ITEM = 1000;

    /** Codes are claimed during a refill and a few are duplicates, so a pool is measured again; but a run must end. */
    private static final int MAX_MEASUREMENTS = 8;

    /** The regions still to do; what the first still lacks, and how often it has been measured. */
    record Position(List<Region> regions, int lacking, int measurements) {
        Position nextRegion() {
            return new Position(regions.subList(1, regions.size()), 0, 0);
        }
    }

    @Inject
    PoolRefiller refiller;

    @Override
    protected Position start() {
        String names = requireNonNull(context.run().parameters().text(NannyJob.REGIONS));
        return new Position(
                SharedLimits.REGION
                        .matcher(names)
                        .results()
                        .map(name -> new Region(name.group()))
                        .toList(),
                0,
                0);
    }

    @Override
    protected @Nullable ReadResult<PoolShortfall, Position> read(Tx tx, Position at) {
        if (at.regions().isEmpty()) {
            return null;
        }
        Region region = at.regions().getFirst();
        if (context.run().dryRun()) {
            return new ReadResult<>(new PoolShortfall(region, 0), at.nextRegion());
        }
        if (at.lacking() == 0) {
            int lacking = refiller.level(tx, region).missing();
            boolean done = lacking == 0 || at.measurements() == MAX_MEASUREMENTS;
            return read(tx, done ? at.nextRegion() : new Position(at.regions(), lacking, at.measurements() + 1));
        }
        int codes = Math.min(at.lacking(), CODES_PER_ITEM);
        return new ReadResult<>(
                new PoolShortfall(region, codes), new Position(at.regions(), at.lacking() - codes, at.measurements()));
    }
}
