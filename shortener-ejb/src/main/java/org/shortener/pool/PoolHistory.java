package org.shortener.pool;

import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** Samples of each pool's level over the last hour, from which the chart and the claim rate come. */
@Component
public class PoolHistory {
    private static final Duration KEPT = Duration.ofHours(1);
    private static final Duration RATE_WINDOW = Duration.ofMinutes(1);

    /** Nodes that sample within the same step write the same row, so more nodes make no more rows. */
    private static final long STEP = Duration.ofSeconds(5).toMillis();

    /**
     * A pool at one moment.
     *
     * @param claimed all the claims until then
     */
    public record Sample(Instant at, int size, long claimed) implements Serializable {}

    private final RegionCounts counts;
    private final Clock clock;

    @Inject
    PoolHistory(RegionCounts counts, Clock clock) {
        this.counts = counts;
        this.clock = clock;
    }

    public void record(Tx tx, List<PoolRefiller.Level> levels) {
        long now = clock.millis();
        for (PoolRefiller.Level level : levels) {
            Region region = level.config().region();
            tx.update(
                    tx.dialect().insertIgnore()
                            + " INTO pool_sample (region, taken_at, size, claimed) VALUES (?, ?, ?, ?)",
                    region.name(),
                    now - now % STEP,
                    level.size(),
                    counts.claimed(tx, region));
            tx.update(
                    "DELETE FROM pool_sample WHERE region = ? AND taken_at < ?", region.name(), now - KEPT.toMillis());
        }
    }

    List<Sample> samples(Tx tx, Region region) {
        return since(tx, region, KEPT);
    }

    /** Claims a second over the last minute, on all nodes. */
    double claimRate(Tx tx, Region region) {
        return since(tx, region, RATE_WINDOW).stream()
                .findFirst()
                .map(first -> (counts.claimed(tx, region) - first.claimed())
                        * 1000.0
                        / Math.max(STEP, clock.millis() - first.at().toEpochMilli()))
                .orElse(0.0);
    }

    private List<Sample> since(Tx tx, Region region, Duration span) {
        return tx.list(
                row -> new Sample(Instant.ofEpochMilli(row.getLong(1)), row.getInt(2), row.getLong(3)),
                "SELECT taken_at, size, claimed FROM pool_sample WHERE region = ? AND taken_at >= ? ORDER BY taken_at",
                region.name(),
                clock.instant().minus(span));
    }
}
