package org.shortener.jobs.control;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.jobs.JobControls;
import org.shortener.run.Job;
import org.shortener.run.JobRun;

/**
 * A job and its status.
 *
 * @param schedule in words
 * @param nextRunAt null if the job runs only when it is needed, or is paused
 * @param nextRunFallback the words that then stand in for it
 * @param held whether a held run still waits for an operator
 */
public record JobView(
        Job job,
        String purpose,
        String schedule,
        @Nullable Instant nextRunAt,
        String nextRunFallback,
        JobControls controls,
        @Nullable JobRun lastRun,
        boolean held)
        implements Serializable {}
