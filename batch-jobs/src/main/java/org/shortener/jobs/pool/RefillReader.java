package org.shortener.jobs.pool;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Map;
import org.shortener.code.Region;
import org.shortener.jobs.Progress;
import org.shortener.jobs.StretchReader;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.settings.SharedLimits;
import org.shortener.storage.Tx;

/** Goes through the run's regions, and adds to each pool what it lacks of its target. */
@Named
@Dependent
public class RefillReader extends StretchReader<RefillReader.Place> {
    private static final int CODES_PER_CHUNK = 1000;

    /** Codes are claimed during a refill and a few are duplicates, so a pool is measured again; but a run must end. */
    private static final int MAX_MEASUREMENTS = 8;

    /** The regions still to do; what the first still lacks, and how often it has been measured. */
    protected record Place(List<Region> regions, int lacking, int measurements) {
        Place nextRegion() {
            return new Place(regions.subList(1, regions.size()), 0, 0);
        }
    }

    @Inject
    PoolRefiller refill;

    @Override
    protected Place start() {
        String names = requireNonNull(context.run().parameters().text(Nanny.REGIONS));
        return new Place(
                SharedLimits.REGION
                        .matcher(names)
                        .results()
                        .map(name -> new Region(name.group()))
                        .toList(),
                0,
                0);
    }

    @Override
    protected Stretch<Place> read(Tx tx, Place place) {
        if (place.regions().isEmpty()) {
            return new Stretch<>(writing -> Progress.NONE, null);
        }
        Region region = place.regions().getFirst();
        if (context.run().dryRun()) {
            Progress progress = counted(refill.wouldAdd(tx, region));
            return new Stretch<>(writing -> progress, place.nextRegion());
        }
        if (place.lacking() == 0) {
            int lacking = refill.level(tx, region).missing();
            boolean done = lacking == 0 || place.measurements() == MAX_MEASUREMENTS;
            return read(tx, done ? place.nextRegion() : new Place(place.regions(), lacking, place.measurements() + 1));
        }
        int count = Math.min(place.lacking(), CODES_PER_CHUNK);
        return new Stretch<>(
                writing -> counted(refill.add(writing, region, count)),
                new Place(place.regions(), place.lacking() - count, place.measurements()));
    }

    private static Progress counted(PoolRefiller.Added added) {
        return new Progress(Map.of(Nanny.FRESH, (long) added.fresh(), Nanny.REUSED, (long) added.reused()), List.of());
    }
}
