package org.shortener.jobs.reclaim;

import jakarta.batch.api.BatchProperty;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.jobs.step.PagingReader;
import org.shortener.reclaim.LinkReclaimer;
import org.shortener.reclaim.ReclamationPlan;
import org.shortener.reclaim.ReclamationStage;
import org.shortener.run.JobRun;
import org.shortener.run.RunStatus;
import org.shortener.storage.Tx;

/** Reads the links that may be due for a stage, and halts the run if the policy has changed. */
@Named
@Dependent
public class CandidateReader extends PagingReader<LinkReclaimer.CandidatePage, LinkReclaimer.Position> {
    private static final int LINKS_PER_PAGE = 500;
    private static final int LINKS_PER_DRY_PAGE = 10_000;

    @Inject
    @BatchProperty
    String stage;

    @Inject
    LinkReclaimer reclaimer;

    @Override
    protected LinkReclaimer.Position start() {
        return LinkReclaimer.Position.START;
    }

    @Override
    protected @Nullable ReadResult<LinkReclaimer.CandidatePage, LinkReclaimer.Position> read(
            Tx tx, LinkReclaimer.Position from) {
        JobRun run = context.run();
        ReclamationPlan plan = ReclamationJob.planOf(run);
        Optional<String> reasonToStop = run.dryRun() ? Optional.empty() : reclaimer.reasonToStop(tx, plan);
        if (reasonToStop.isPresent()) {
            context.halt(RunStatus.STOPPED, reasonToStop.get());
            return null;
        }
        LinkReclaimer.CandidatePage page = reclaimer.candidates(
                tx, plan, ReclamationStage.valueOf(stage), from, run.dryRun() ? LINKS_PER_DRY_PAGE : LINKS_PER_PAGE);
        return new ReadResult<>(page, page.next());
    }
}
