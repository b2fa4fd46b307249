package org.shortener.jobs.reclaim;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.Progress;
import org.shortener.jobs.RunStatus;
import org.shortener.jobs.StretchReader;
import org.shortener.reclaim.LinkReclaimer;
import org.shortener.reclaim.ReclamationPlan;
import org.shortener.reclaim.ReclamationStage;
import org.shortener.storage.Tx;

/** Reads the links that are due for the step's stage. A dry run reads the same, and only counts them. */
@Named
@Dependent
public class DueReader extends StretchReader<LinkReclaimer.Position> {
    /** A run has this count only if there were any. */
    private static final String REACTIVATED = "reactivated";

    private static final int LINKS_PER_CHUNK = 500;
    private static final int LINKS_PER_DRY_CHUNK = 10_000;

    @Inject
    LinkReclaimer reclaimer;

    @Override
    protected LinkReclaimer.Position start() {
        return LinkReclaimer.Position.START;
    }

    @Override
    protected Stretch<LinkReclaimer.Position> read(Tx tx, LinkReclaimer.Position from) {
        JobRun run = context.run();
        ReclamationPlan plan = Reclamation.planOf(run);
        Optional<String> reasonToStop = run.dryRun() ? Optional.empty() : reclaimer.reasonToStop(tx, plan);
        if (reasonToStop.isPresent()) {
            context.halt(RunStatus.STOPPED, reasonToStop.get());
            return new Stretch<>(writing -> Progress.NONE, null);
        }
        ReclamationStage stage = ReclamationStage.valueOf(property("stage"));
        LinkReclaimer.Found found =
                reclaimer.find(tx, plan, stage, from, run.dryRun() ? LINKS_PER_DRY_CHUNK : LINKS_PER_CHUNK);
        return new Stretch<>(
                writing -> {
                    long advanced = run.dryRun()
                            ? found.due().size()
                            : reclaimer.advance(writing, plan, stage, found.due(), run.cause());
                    long unmarked = run.dryRun()
                            ? found.markedTooEarly().size()
                            : reclaimer.unmark(writing, plan, found.markedTooEarly(), run.cause());
                    return new Progress(Map.of(stage.count(), advanced, REACTIVATED, unmarked), List.of());
                },
                found.next());
    }
}
