package org.shortener.jobs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.shortener.platform.Component;
import org.shortener.run.Job;

/** The definitions of all jobs. The deployment fails unless each job has exactly one. */
@Component
public class JobCatalog {
    private final Map<Job, JobDefinition> byJob;

    @Inject
    JobCatalog(Instance<JobDefinition> definitions) {
        byJob = definitions.stream().collect(toMap(JobDefinition::job, definition -> definition));
        if (byJob.size() != Job.values().length) {
            throw new IllegalStateException("Only these jobs have a JobDefinition: " + byJob.keySet());
        }
    }

    public JobDefinition get(Job job) {
        return requireNonNull(byJob.get(job));
    }

    /** In the order of {@link Job}. */
    public List<JobDefinition> all() {
        return Stream.of(Job.values()).map(this::get).toList();
    }
}
