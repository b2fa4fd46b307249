package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.jobs.step.LeasedWriter;
import org.shortener.run.ChunkResult;
import org.shortener.run.JobRun;
import org.shortener.storage.Tx;

/** Lists the violations in a pool. */
@Named
@Dependent
public class PoolViolationWriter extends LeasedWriter<List<String>> {
    @Override
    protected ChunkResult write(Tx tx, JobRun run, List<String> violations) {
        return ChunkResult.of(IntegrityJob.CODES, 0, IntegrityJob.VIOLATIONS, violations);
    }
}
