package org.shortener.jobs.reclaim;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Set;
import org.shortener.jobs.Progress;
import org.shortener.jobs.Run;
import org.shortener.jobs.StretchReader;
import org.shortener.jobs.Work;
import org.shortener.reclaim.Stage;
import org.shortener.reclaim.Undo;
import org.shortener.storage.Tx;

/** Reads the events of one stage of the run that is being undone. */
@Named
@Dependent
public class UndoReader extends StretchReader<Long> {
    static final String NOT_UNDONE = "notRestored";
    private static final int LINKS_PER_CHUNK = 500;

    @Inject
    Undo undo;

    @Override
    protected Long start() {
        return Long.MAX_VALUE;
    }

    @Override
    protected Stretch<Long> read(Tx tx, Long beforeEventId) {
        Run run = context.run();
        long undone = requireNonNull(run.undoOf());
        Stage stage = Stage.valueOf(property("stage"));
        Undo.Found found = undo.find(tx, undone, Set.of(stage.event()), beforeEventId, LINKS_PER_CHUNK);
        Work work = writing -> {
            Undo.Result result = undo.undo(writing, undone, stage, found.linkIds(), run.cause());
            return Progress.of(Undo.count(stage), result.undone(), NOT_UNDONE, result.problems());
        };
        return new Stretch<>(work, found.next());
    }
}
