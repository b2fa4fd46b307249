package org.shortener.admin.jobs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.admin.Query;
import org.shortener.admin.Screen;
import org.shortener.jobs.Job;
import org.shortener.jobs.Run;
import org.shortener.jobs.control.JobView;
import org.shortener.jobs.control.Jobs;
import org.shortener.platform.Patch;
import org.shortener.policy.Policies;
import org.shortener.policy.Policy;
import org.shortener.storage.Slice;

/** The jobs, one job's history, and one run in full. */
@Named
@ViewScoped
public class JobsScreen extends Screen {
    @Inject
    Jobs jobs;

    @Inject
    Policies policies;

    private List<JobView> all = List.of();
    private Job job = Job.RECLAMATION;
    private Slice<Run> runs = Slice.empty();
    private @Nullable Run run;
    private @Nullable Policy policy;
    private @Nullable Policy shown;
    private String idle = "";
    private String grace = "";
    private String quarantine = "";

    @Override
    protected void load() {
        all = jobs.list(caller());
        policy = policies.get(caller());
        job = requireNonNullElse(getQuery().constant("job", Job.class), Job.RECLAMATION);
        runs = jobs.runs(caller(), job, getQuery().paging(Query.RUNS));
        Long id = getQuery().id("run");
        run = id == null ? null : jobs.run(caller(), job, id, Query.PROBLEMS);
    }

    public void start(Job wanted, boolean dryRun) {
        act(() -> {
            jobs.start(caller(), wanted, dryRun);
            return "Started " + (dryRun ? "a dry run of " : "") + wanted + ".";
        });
    }

    /** Takes the run's id from the button, since a newer run may have taken its place on the server since the last poll. */
    public void stop(Job running) {
        act(() -> {
            jobs.stop(caller(), running, Long.parseLong(request.getParameter("run")));
            return "The run will stop after the chunk that it is in.";
        });
    }

    public void undo() {
        act(() -> {
            jobs.undo(caller(), job, requireNonNull(run).id());
            return "Started the undo. It is at the top of the history.";
        });
    }

    public void pause(boolean paused) {
        act(() -> policies.edit(caller(), null, null, null, paused).paused()
                ? "Reclamation is paused."
                : "Reclamation goes on.");
    }

    public void changePolicy() {
        Policy now = requireNonNull(policy);
        shown = now;
        idle = now.idle().toString();
        grace = now.grace().toString();
        quarantine = now.quarantine().toString();
        showDialog("policy");
    }

    public void savePolicy() {
        Policy before = requireNonNull(shown);
        act(() -> {
            policies.edit(
                    caller(),
                    Patch.ifChanged(before.idle().toString(), idle).value(),
                    Patch.ifChanged(before.grace().toString(), grace).value(),
                    Patch.ifChanged(before.quarantine().toString(), quarantine).value(),
                    null);
            return "Saved the policy.";
        });
    }

    public List<JobView> getAll() {
        return all;
    }

    public Job getJob() {
        return job;
    }

    public Slice<Run> getRuns() {
        return runs;
    }

    public @Nullable Run getRun() {
        return run;
    }

    public boolean isCutShort() {
        return run != null && run.problems().size() == Query.PROBLEMS;
    }

    public @Nullable Policy getPolicy() {
        return policy;
    }

    public String getIdle() {
        return idle;
    }

    public void setIdle(String idle) {
        this.idle = idle;
    }

    public String getGrace() {
        return grace;
    }

    public void setGrace(String grace) {
        this.grace = grace;
    }

    public String getQuarantine() {
        return quarantine;
    }

    public void setQuarantine(String quarantine) {
        this.quarantine = quarantine;
    }
}
