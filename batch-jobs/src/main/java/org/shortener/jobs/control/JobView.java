package org.shortener.jobs.control;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.jobs.Job;
import org.shortener.jobs.JobRun;

/**
 * A job and how it stands.
 *
 * @param schedule in words
 * @param nextRunAt null if the job runs only when it is needed, or is paused
 * @param held whether a held run still waits for an operator
 */
public record JobView(
        Job job,
        String schedule,
        @Nullable Instant nextRunAt,
        @Nullable JobRun lastRun,
        boolean held) implements Serializable {
    /** What stands in for the time of the next run when there is none. */
    public String otherwise() {
        return switch (job) {
            case NANNY -> "when a pool runs low";
            case RECLAMATION -> "none while paused";
            case INTEGRITY, IMPORT -> "by hand";
        };
    }
}
