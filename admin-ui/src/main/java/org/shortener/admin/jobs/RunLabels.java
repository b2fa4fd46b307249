package org.shortener.admin.jobs;

import static java.util.stream.Collectors.joining;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Duration;
import java.util.Locale;
import org.shortener.admin.Viewer;
import org.shortener.run.JobRun;

/** The labels of a run's status, counts and duration. */
@Named
@RequestScoped
public class RunLabels {
    @Inject
    Viewer viewer;

    public String tone(JobRun run) {
        return switch (run.status()) {
            case RUNNING -> "mark";
            case COMPLETED -> run.problems().isEmpty() ? "good" : "warn";
            case HELD, STOPPED -> "warn";
            case FAILED -> "bad";
        };
    }

    public String status(JobRun run) {
        String status = run.isRunning() && run.stopRequested() ? "Stopping" : viewer.label(run.status());
        return status + (run.dryRun() ? " · dry run" : "") + (run.undoOf() == null ? "" : " · undo");
    }

    public String counts(JobRun run) {
        return run.counts().entrySet().stream()
                .map(count -> viewer.number(count.getValue()) + " "
                        + viewer.label(count.getKey()).toLowerCase(Locale.ROOT))
                .collect(joining(", "));
    }

    public String duration(JobRun run) {
        if (run.endedAt() == null) {
            return "";
        }
        Duration length = Duration.between(run.startedAt(), run.endedAt());
        return length.toSeconds() < 1 ? "under a second" : viewer.span(length);
    }

    public String parameters(JobRun run) {
        return run.parameters().fields().entrySet().stream()
                .map(field -> field.getKey() + " " + field.getValue())
                .collect(joining(", "));
    }
}
