package org.shortener.jobs;

import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.FieldValues;
import org.shortener.reclaim.ReclamationStage;

/**
 * One run of a job.
 *
 * @param step the step that it is in, while it runs
 * @param undoOf the run that this one undoes
 * @param parameters what it goes by, such as its copy of the policy
 * @param problems the first of them, up to the number that was asked for
 */
public record JobRun(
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
        FieldValues parameters,
        Map<String, Long> counts,
        List<RunProblem> problems)
        implements Serializable {
    public boolean isRunning() {
        return status == RunStatus.RUNNING;
    }

    /** Whether it is a finished reclamation or import that changed something. */
    public boolean canBeUndone() {
        boolean changed = switch (job) {
            case RECLAMATION ->
                Stream.of(ReclamationStage.values()).anyMatch(stage -> counts.getOrDefault(stage.count(), 0L) > 0);
            case IMPORT -> counts.getOrDefault("imported", 0L) > 0;
            case NANNY, INTEGRITY -> false;
        };
        return changed && undoOf == null && !dryRun && !isRunning();
    }

    /** This run as the cause of its events. */
    public ChangeCause cause() {
        return ChangeCause.job(job.toString(), id);
    }

    JobRun withProblems(List<RunProblem> found) {
        return new JobRun(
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
