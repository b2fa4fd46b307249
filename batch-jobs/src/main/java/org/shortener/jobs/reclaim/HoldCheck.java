package org.shortener.jobs.reclaim;

import jakarta.batch.api.AbstractBatchlet;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.audit.ChangeCause;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.Progress;
import org.shortener.jobs.RunContext;
import org.shortener.jobs.RunStatus;
import org.shortener.reclaim.LinkReclaimer;
import org.shortener.reclaim.ReclamationPlan;
import org.shortener.reclaim.ReclamationStage;

/** The first step of a scheduled run: counts what it would delete, and holds the run if that is unusually much. */
@Named
@Dependent
public class HoldCheck extends AbstractBatchlet {
    private static final int STRETCH = 20_000;

    @Inject
    RunContext context;

    @Inject
    LinkReclaimer reclaimer;

    @Override
    public String process() {
        JobRun run = context.run();
        if (run.startedBy().equals(ChangeCause.SCHEDULE.actor())) {
            long deletions = countDeletions(Reclamation.planOf(run));
            context.read(tx -> reclaimer.reasonToHold(tx, deletions))
                    .ifPresent(why -> context.halt(RunStatus.HELD, why));
        }
        return context.isHalted() ? "HALTED" : "GO";
    }

    private long countDeletions(ReclamationPlan plan) {
        long count = 0;
        for (LinkReclaimer.Position next = LinkReclaimer.Position.START; next != null && !context.isHalted(); ) {
            LinkReclaimer.Position from = next;
            LinkReclaimer.Found found =
                    context.read(tx -> reclaimer.find(tx, plan, ReclamationStage.DELETE, from, STRETCH));
            context.commit("check-size", List.of(tx -> Progress.NONE));
            count += found.due().size();
            next = found.next();
        }
        return count;
    }
}
