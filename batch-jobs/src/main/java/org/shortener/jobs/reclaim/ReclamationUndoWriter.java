package org.shortener.jobs.reclaim;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.shortener.jobs.step.LeasedWriter;
import org.shortener.reclaim.ReclamationUndo;
import org.shortener.run.ChunkResult;
import org.shortener.run.JobRun;
import org.shortener.storage.Tx;

/** Puts links back as they were before a stage, and lists those that it cannot. */
@Named
@Dependent
public class ReclamationUndoWriter extends LeasedWriter<ReclaimedLinks> {
    @Inject
    ReclamationUndo undo;

    @Override
    protected ChunkResult write(Tx tx, JobRun run, ReclaimedLinks links) {
        ReclamationUndo.Result result =
                undo.undo(tx, requireNonNull(run.undoOf()), links.stage(), links.linkIds(), run.cause());
        return ChunkResult.of(
                ReclamationUndo.count(links.stage()), result.undone(), ReclamationJob.NOT_UNDONE, result.problems());
    }
}
