package org.shortener.jobs.pool;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Map;
import org.shortener.jobs.step.LeasedWriter;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.run.ChunkResult;
import org.shortener.run.JobRun;
import org.shortener.storage.Tx;

/** Adds codes to a pool. A dry run has one item for each pool, and counts what filling it would add. */
@Named
@Dependent
public class RefillWriter extends LeasedWriter<PoolShortfall> {
    @Inject
    PoolRefiller refiller;

    @Override
    protected ChunkResult write(Tx tx, JobRun run, PoolShortfall shortfall) {
        PoolRefiller.Added added = run.dryRun()
                ? refiller.wouldAdd(tx, shortfall.region())
                : refiller.add(tx, shortfall.region(), shortfall.codes());
        return new ChunkResult(
                Map.of(NannyJob.FRESH, (long) added.fresh(), NannyJob.REUSED, (long) added.reused()), List.of());
    }
}
