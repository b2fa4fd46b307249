package org.shortener.jobs.step;

import jakarta.batch.api.listener.AbstractJobListener;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Stores how a run ended. */
@Named
@Dependent
public class RunListener extends AbstractJobListener {
    @Inject
    RunContext context;

    @Override
    public void afterJob() {
        context.end();
    }
}
