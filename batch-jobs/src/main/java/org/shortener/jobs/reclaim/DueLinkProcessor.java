package org.shortener.jobs.reclaim;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Named;
import org.shortener.jobs.step.ReadOnlyProcessor;
import org.shortener.reclaim.LinkReclaimer;
import org.shortener.storage.Tx;

/** Picks the candidates that are due under the run's policy. */
@Named
@Dependent
public class DueLinkProcessor extends ReadOnlyProcessor<LinkReclaimer.CandidatePage, LinkReclaimer.DueLinks> {
    @Override
    protected LinkReclaimer.DueLinks process(Tx tx, LinkReclaimer.CandidatePage page) {
        return LinkReclaimer.selectDue(ReclamationJob.planOf(context.run()), page);
    }
}
