package org.shortener.jobs.control;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.jobs.Job;
import org.shortener.jobs.Run;

/**
 * A job and how it stands.
 *
 * @param schedule in words
 * @param nextRunAt null if the job runs only when it is needed, or is paused
 */
public record JobView(
        Job job,
        String schedule,
        @Nullable Instant nextRunAt,
        @Nullable Run lastRun) implements Serializable {}
