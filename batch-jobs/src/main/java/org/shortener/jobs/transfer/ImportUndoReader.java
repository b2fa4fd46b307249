package org.shortener.jobs.transfer;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Set;
import org.shortener.audit.EventType;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.Progress;
import org.shortener.jobs.StretchReader;
import org.shortener.jobs.Work;
import org.shortener.reclaim.ReclamationUndo;
import org.shortener.storage.Tx;
import org.shortener.transfer.ImportUndo;

/** Reads the births among the events of the import that is being undone. */
@Named
@Dependent
public class ImportUndoReader extends StretchReader<Long> {
    private static final int LINKS_PER_CHUNK = 500;

    @Inject
    ReclamationUndo runs;

    @Inject
    ImportUndo undo;

    @Override
    protected Long start() {
        return Long.MAX_VALUE;
    }

    @Override
    protected Stretch<Long> read(Tx tx, Long beforeEventId) {
        JobRun run = context.run();
        ReclamationUndo.Found found = runs.find(
                tx,
                requireNonNull(run.undoOf()),
                Set.of(EventType.CREATED, EventType.REASSIGNED),
                beforeEventId,
                LINKS_PER_CHUNK);
        Work work = writing -> {
            ReclamationUndo.Result result = undo.undo(writing, found.linkIds(), run.cause());
            return Progress.of(ImportService.DELETED, result.undone(), ImportService.KEPT, result.problems());
        };
        return new Stretch<>(work, found.next());
    }
}
