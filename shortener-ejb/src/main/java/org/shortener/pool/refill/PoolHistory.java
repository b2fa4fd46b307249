package org.shortener.pool.refill;

import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.pool.region.RegionCounts;
import org.shortener.storage.Tx;

/** Samples of each pool's level over the last hour, from which the chart and the claim rate come. */
@Component
public class PoolHistory {
    private static final Duration RETENTION = Duration.ofHours(1);
    private static final Duration RATE_WINDOW = Duration.ofMinutes(1);

    /** Nodes that sample within the same step write the same row, so more nodes make no more rows. */
    private static final long STEP = Duration.ofSeconds(5).toMillis();

    /**
     * A pool at one moment.
     *
     * @param claimed all the claims until then
     */
    public record Sample(Instant at, int size, long claimed) implements Serializable {}

    private final PoolSampleRepository repository;
    private final RegionCounts counts;
    private final Clock clock;

    @Inject
    PoolHistory(RegionCounts counts, Clock clock, PoolSampleRepository repository) {
        this.repository = repository;
        this.counts = counts;
        this.clock = clock;
    }

    public void record(Tx tx, List<PoolRefiller.Level> levels) {
        long now = clock.millis();
        for (PoolRefiller.Level level : levels) {
            Region region = level.config().region();
            repository.insertIfAbsent(
                    tx,
                    region,
                    new Sample(Instant.ofEpochMilli(now - now % STEP), level.size(), counts.claimed(tx, region)));
            repository.deleteBefore(tx, region, Instant.ofEpochMilli(now).minus(RETENTION));
        }
    }

    public List<Sample> samples(Tx tx, Region region) {
        return since(tx, region, RETENTION);
    }

    /** Claims a second over the last minute, on all nodes. */
    public double claimRate(Tx tx, Region region) {
        return since(tx, region, RATE_WINDOW).stream()
                .findFirst()
                .map(first -> (counts.claimed(tx, region) - first.claimed())
                        * 1000.0
                        / Math.max(STEP, clock.millis() - first.at().toEpochMilli()))
                .orElse(0.0);
    }

    private List<Sample> since(Tx tx, Region region, Duration span) {
        return repository.findSince(tx, region, clock.instant().minus(span));
    }
}
