package org.shortener.jobs.step;

import jakarta.batch.api.listener.AbstractStepListener;
import jakarta.batch.runtime.context.StepContext;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Passes a step's failure on to its run. */
@Named
@Dependent
public class FailureListener extends AbstractStepListener {
    @Inject
    RunContext context;

    @Inject
    StepContext step;

    @Override
    public void afterStep() {
        if (step.getException() != null) {
            context.recordFailure(step.getException());
        }
    }
}
