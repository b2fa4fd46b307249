package org.shortener.jobs.reclaim;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.shortener.jobs.Progress;
import org.shortener.jobs.Run;
import org.shortener.jobs.RunStatus;
import org.shortener.jobs.StretchReader;
import org.shortener.policy.PolicyStore;
import org.shortener.reclaim.Plan;
import org.shortener.reclaim.Reclaimer;
import org.shortener.reclaim.Stage;
import org.shortener.storage.Tx;

/** Reads the links that are due for the step's stage. A dry run reads the same, and only counts them. */
@Named
@Dependent
public class DueReader extends StretchReader<Reclaimer.Position> {
    private static final int LINKS_PER_CHUNK = 500;
    private static final int LINKS_PER_DRY_CHUNK = 10_000;

    @Inject
    Reclaimer reclaimer;

    @Inject
    PolicyStore policy;

    @Override
    protected Reclaimer.Position start() {
        return Reclaimer.Position.START;
    }

    @Override
    protected Stretch<Reclaimer.Position> read(Tx tx, Reclaimer.Position from) {
        Run run = context.run();
        if (!run.dryRun() && policy.stored(tx).paused()) {
            context.halt(RunStatus.STOPPED, "Reclamation was paused during the run.");
            return new Stretch<>(writing -> Progress.NONE, null);
        }
        Stage stage = Stage.valueOf(property("stage"));
        Plan plan = Reclamation.planOf(run);
        Reclaimer.Found found =
                reclaimer.find(tx, plan, stage, from, run.dryRun() ? LINKS_PER_DRY_CHUNK : LINKS_PER_CHUNK);
        return new Stretch<>(
                writing -> Progress.of(
                        stage.count(),
                        run.dryRun()
                                ? found.due().size()
                                : reclaimer.advance(writing, plan, stage, found.due(), run.cause())),
                found.next());
    }
}
