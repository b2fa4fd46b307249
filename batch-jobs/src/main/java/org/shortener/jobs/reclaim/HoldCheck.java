package org.shortener.jobs.reclaim;

import jakarta.batch.api.AbstractBatchlet;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.audit.Cause;
import org.shortener.jobs.Progress;
import org.shortener.jobs.Run;
import org.shortener.jobs.RunContext;
import org.shortener.jobs.RunStatus;
import org.shortener.reclaim.Plan;
import org.shortener.reclaim.Reclaimer;
import org.shortener.reclaim.Stage;

/** The first step of a scheduled run: counts what it would delete, and holds the run if that is unusually much. */
@Named
@Dependent
public class HoldCheck extends AbstractBatchlet {
    private static final int STRETCH = 20_000;

    @Inject
    RunContext context;

    @Inject
    Reclaimer reclaimer;

    @Override
    public String process() {
        Run run = context.run();
        if (run.startedBy().equals(Cause.SCHEDULE.actor())) {
            long deletions = countDeletions(Reclamation.planOf(run));
            context.read(tx -> reclaimer.reasonToHold(tx, deletions))
                    .ifPresent(why -> context.halt(RunStatus.HELD, why));
        }
        return context.isHalted() ? "HALTED" : "GO";
    }

    private long countDeletions(Plan plan) {
        long count = 0;
        for (Reclaimer.Position next = Reclaimer.Position.START; next != null && !context.isHalted(); ) {
            Reclaimer.Position from = next;
            Reclaimer.Found found = context.read(tx -> reclaimer.find(tx, plan, Stage.DELETE, from, STRETCH));
            context.commit("check-size", List.of(tx -> Progress.NONE));
            count += found.due().size();
            next = found.next();
        }
        return count;
    }
}
