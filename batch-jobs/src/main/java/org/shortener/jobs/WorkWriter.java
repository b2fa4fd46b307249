package org.shortener.jobs;

import jakarta.batch.api.chunk.AbstractItemWriter;
import jakarta.batch.runtime.context.StepContext;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;

/** The writer of every chunk step: commits each item under the run's lease. */
@Named
@Dependent
public class WorkWriter extends AbstractItemWriter {
    @Inject
    RunContext context;

    @Inject
    StepContext step;

    @Override
    public void writeItems(List<Object> items) {
        context.commit(step.getStepName(), items.stream().map(Work.class::cast).toList());
    }
}
