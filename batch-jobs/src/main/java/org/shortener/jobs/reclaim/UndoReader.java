package org.shortener.jobs.reclaim;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Set;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.Progress;
import org.shortener.jobs.StretchReader;
import org.shortener.jobs.Work;
import org.shortener.reclaim.ReclamationStage;
import org.shortener.reclaim.ReclamationUndo;
import org.shortener.storage.Tx;

/** Reads the events of one stage of the run that is being undone. */
@Named
@Dependent
public class UndoReader extends StretchReader<Long> {
    static final String NOT_UNDONE = "notRestored";
    private static final int LINKS_PER_CHUNK = 500;

    @Inject
    ReclamationUndo undo;

    @Override
    protected Long start() {
        return Long.MAX_VALUE;
    }

    @Override
    protected Stretch<Long> read(Tx tx, Long beforeEventId) {
        JobRun run = context.run();
        long undone = requireNonNull(run.undoOf());
        ReclamationStage stage = ReclamationStage.valueOf(property("stage"));
        ReclamationUndo.Found found = undo.find(tx, undone, Set.of(stage.event()), beforeEventId, LINKS_PER_CHUNK);
        Work work = writing -> {
            ReclamationUndo.Result result = undo.undo(writing, undone, stage, found.linkIds(), run.cause());
            return Progress.of(ReclamationUndo.count(stage), result.undone(), NOT_UNDONE, result.problems());
        };
        return new Stretch<>(work, found.next());
    }
}
