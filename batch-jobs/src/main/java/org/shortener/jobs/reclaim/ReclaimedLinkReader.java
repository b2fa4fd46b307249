package org.shortener.jobs.reclaim;

import static java.util.Objects.requireNonNull;

import jakarta.batch.api.BatchProperty;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Set;
import org.shortener.jobs.step.PagingReader;
import org.shortener.reclaim.ReclamationStage;
import org.shortener.reclaim.ReclamationUndo;
import org.shortener.storage.Tx;

/** Reads, from its events, the links that one stage of the run that is being undone changed. */
@Named
@Dependent
public class ReclaimedLinkReader extends PagingReader<ReclaimedLinks, Long> {
    private static final int EVENTS_PER_PAGE = 500;

    @Inject
    @BatchProperty
    String stage;

    @Inject
    ReclamationUndo undo;

    @Override
    protected Long start() {
        return Long.MAX_VALUE;
    }

    @Override
    protected ReadResult<ReclaimedLinks, Long> read(Tx tx, Long beforeEventId) {
        ReclamationStage undone = ReclamationStage.valueOf(stage);
        ReclamationUndo.ChangedLinks page = undo.find(
                tx, requireNonNull(context.run().undoOf()), Set.of(undone.event()), beforeEventId, EVENTS_PER_PAGE);
        return new ReadResult<>(new ReclaimedLinks(undone, page.linkIds()), page.next());
    }
}
