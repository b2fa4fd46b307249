package org.shortener.jobs.integrity;

import java.util.List;
import java.util.Optional;
import org.shortener.audit.FieldValues;
import org.shortener.jobs.JobControls;
import org.shortener.jobs.JobDefinition;
import org.shortener.platform.Component;
import org.shortener.platform.Text;
import org.shortener.run.Job;
import org.shortener.run.JobRun;
import org.shortener.run.RunRequest;

/** The job that checks the promises on live data. It changes nothing, so it has no dry run. */
@Component
public class IntegrityJob implements JobDefinition {
    static final String VIOLATIONS = "violations";
    static final String LINKS = "linksChecked";
    static final String CODES = "codesChecked";
    static final int ROWS_PER_PAGE = 1000;

    @Override
    public Job job() {
        return Job.INTEGRITY;
    }

    @Override
    public String purpose() {
        return "Checks that the pools, the registry, the links and their events agree.";
    }

    @Override
    public JobControls controls() {
        return JobControls.RUN;
    }

    @Override
    public int runsKept() {
        return 100;
    }

    @Override
    public RunRequest request(boolean dryRun) {
        return new RunRequest(
                Job.INTEGRITY,
                "integrity",
                List.of("integrity"),
                List.of(VIOLATIONS, LINKS, CODES),
                new FieldValues(),
                false,
                null);
    }

    @Override
    public Optional<String> alert(JobRun run) {
        long violations = run.count(VIOLATIONS);
        return violations == 0
                ? Optional.empty()
                : Optional.of("The last integrity check found " + Text.number(violations)
                        + (violations == 1 ? " violation." : " violations."));
    }
}
