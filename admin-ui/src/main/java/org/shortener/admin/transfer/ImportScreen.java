package org.shortener.admin.transfer;

import static java.util.Objects.requireNonNull;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.admin.Query;
import org.shortener.admin.Screen;
import org.shortener.audit.Facts;
import org.shortener.domain.Domain;
import org.shortener.domain.ShortDomains;
import org.shortener.jobs.Job;
import org.shortener.jobs.Run;
import org.shortener.jobs.control.Jobs;
import org.shortener.jobs.transfer.Imports;
import org.shortener.storage.Slice;

/** A form for a file, the report of one run, and the earlier imports. */
@Named
@ViewScoped
public class ImportScreen extends Screen {

    @Inject
    Imports imports;

    @Inject
    Jobs jobs;

    @Inject
    ShortDomains domainService;

    private List<Domain> domains = List.of();
    private Slice<Run> runs = Slice.empty();
    private @Nullable Long chosen;
    private @Nullable Run run;
    private List<Facts> samples = List.of();

    @Override
    protected void load() {
        runs = jobs.runs(caller(), Job.IMPORT, getQuery().paging(Query.RUNS));
        domains = domainService.list(caller()).stream()
                .filter(domain -> !domain.disabled())
                .toList();
        Long id = chosen != null ? chosen : getQuery().id("run");
        run = id == null ? null : jobs.run(caller(), Job.IMPORT, id, Query.PROBLEMS);
        samples = run == null ? List.of() : imports.samples(caller(), run);
    }

    /** The script has sent a file. The page stays, so that the file is still chosen after a dry run. */
    public void show() {
        chosen = Long.valueOf(request.getParameter("run"));
        refresh();
    }

    public void stop() {
        act(() -> {
            jobs.stop(caller(), Job.IMPORT, requireNonNull(run).id());
            return "The import will stop after the rows that it is at.";
        });
    }

    public void undo() {
        act(() -> {
            chosen = jobs.undo(caller(), Job.IMPORT, requireNonNull(run).id()).id();
            return "Started the undo.";
        });
    }

    public List<Domain> getDomains() {
        return domains;
    }

    public Slice<Run> getRuns() {
        return runs;
    }

    public @Nullable Run getRun() {
        return run;
    }

    public List<Facts> getSamples() {
        return samples;
    }
}
