package org.shortener.jobs;

import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.Cause;
import org.shortener.audit.Facts;
import org.shortener.reclaim.Stage;

/**
 * One run of a job.
 *
 * @param step the step that it is in, while it runs
 * @param undoOf the run that this one undoes
 * @param parameters what it goes by, such as its copy of the policy
 * @param problems the first of them, up to the number that was asked for
 */
public record Run(
        long id,
        Job job,
        RunStatus status,
        String startedBy,
        Instant startedAt,
        @Nullable Instant endedAt,
        boolean dryRun,
        boolean stopRequested,
        @Nullable String step,
        @Nullable Long undoOf,
        Facts parameters,
        Map<String, Long> counts,
        List<RunProblem> problems)
        implements Serializable {
    public boolean isRunning() {
        return status == RunStatus.RUNNING;
    }

    /** Whether it is a finished reclamation or import that changed something. */
    public boolean canBeUndone() {
        boolean changed = switch (job) {
            case RECLAMATION -> Stream.of(Stage.values()).anyMatch(stage -> counts.getOrDefault(stage.count(), 0L) > 0);
            case IMPORT -> counts.getOrDefault("imported", 0L) > 0;
            case NANNY, INTEGRITY -> false;
        };
        return changed && undoOf == null && !dryRun && !isRunning();
    }

    /** This run as the cause of its events. */
    public Cause cause() {
        return Cause.job(job.toString(), id);
    }

    Run withProblems(List<RunProblem> found) {
        return new Run(
                id,
                job,
                status,
                startedBy,
                startedAt,
                endedAt,
                dryRun,
                stopRequested,
                step,
                undoOf,
                parameters,
                counts,
                found);
    }
}
