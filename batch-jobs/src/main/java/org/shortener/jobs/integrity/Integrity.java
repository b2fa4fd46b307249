package org.shortener.jobs.integrity;

import java.util.List;
import org.shortener.audit.FieldValues;
import org.shortener.jobs.Job;
import org.shortener.jobs.Progress;
import org.shortener.jobs.RunRequest;

/** The order for a run, and its counts. */
public final class Integrity {
    public static final String VIOLATIONS = "violations";
    static final String LINKS = "linksChecked";
    static final String CODES = "codesChecked";
    static final int ROWS_PER_CHUNK = 1000;

    private Integrity() {}

    /** The job changes nothing, so it has no dry run. */
    public static RunRequest order() {
        return new RunRequest(
                Job.INTEGRITY,
                "integrity",
                List.of("integrity"),
                List.of(VIOLATIONS, LINKS, CODES),
                new FieldValues(),
                false,
                null);
    }

    static Progress found(String rows, long checked, List<String> violations) {
        return Progress.of(rows, checked, VIOLATIONS, violations);
    }
}
