package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.shortener.integrity.LinkCheck;
import org.shortener.jobs.step.LeasedWriter;
import org.shortener.run.ChunkResult;
import org.shortener.run.JobRun;
import org.shortener.storage.Tx;

/** Checks suspect links again under their locks, and lists those that are still wrong. */
@Named
@Dependent
public class LinkViolationWriter extends LeasedWriter<SuspectRows<Long>> {
    @Inject
    LinkCheck check;

    @Override
    protected ChunkResult write(Tx tx, JobRun run, SuspectRows<Long> suspects) {
        return ChunkResult.of(
                IntegrityJob.LINKS, suspects.checked(), IntegrityJob.VIOLATIONS, check.confirm(tx, suspects.keys()));
    }
}
