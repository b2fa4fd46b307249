package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.shortener.code.ShortAddress;
import org.shortener.integrity.CodeCheck;
import org.shortener.jobs.step.LeasedWriter;
import org.shortener.run.ChunkResult;
import org.shortener.run.JobRun;
import org.shortener.storage.Tx;

/** Checks suspect registry rows again under their locks, and lists those that are still wrong. */
@Named
@Dependent
public class CodeViolationWriter extends LeasedWriter<SuspectRows<ShortAddress>> {
    @Inject
    CodeCheck check;

    @Override
    protected ChunkResult write(Tx tx, JobRun run, SuspectRows<ShortAddress> suspects) {
        return ChunkResult.of(
                IntegrityJob.CODES, suspects.checked(), IntegrityJob.VIOLATIONS, check.confirm(tx, suspects.keys()));
    }
}
