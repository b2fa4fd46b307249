package org.shortener.jobs.transfer;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.io.InputStream;
import java.util.List;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.FieldValues;
import org.shortener.jobs.Job;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.RunRepository;
import org.shortener.jobs.RunRequest;
import org.shortener.jobs.Runner;
import org.shortener.platform.CsvFile;
import org.shortener.platform.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.transfer.ImportFile;
import org.shortener.transfer.ImportOptions;
import org.shortener.transfer.ImportReceiver;
import org.shortener.transfer.ImportReport;

/** The service that starts imports, and has what they leave beyond their runs. One import runs at a time. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class ImportService {
    static final String IMPORTED = "imported";
    static final String UNCHANGED = "unchanged";
    static final String REJECTED = "rejected";
    static final String TRIMMED = "trimmed";
    static final String ROWS_READ = "rowsRead";
    static final String DELETED = "deleted";
    static final String KEPT = "kept";

    private static final List<String> LEASE = List.of("import");

    @Inject
    ImportReceiver uploads;

    @Inject
    ImportReport rows;

    @Inject
    Runner runner;

    @Inject
    RunRepository runs;

    /**
     * Surveys the file, and starts a run on it in the background.
     *
     * @param length what the sender declared, or negative
     * @throws Refusal if the file as a whole is too large, ambiguous or no table of links; nothing is imported then
     */
    public JobRun start(Caller caller, InputStream content, long length, ImportOptions options) {
        caller.require(Permission.OPERATE);
        ImportFile file = uploads.receive(caller, content, length, options);
        RunRequest order = new RunRequest(
                Job.IMPORT,
                "import",
                LEASE,
                List.of(IMPORTED, UNCHANGED, REJECTED, TRIMMED, ROWS_READ),
                file.report(),
                options.dryRun(),
                null);
        return runner.start(order, ChangeCause.of(caller), tx -> true, file);
    }

    /** The first rows as they were understood; none for a caller who may not see them. */
    public List<FieldValues> samples(Caller caller, JobRun run) {
        return run.job() == Job.IMPORT && isFor(caller, run, Permission.READ_ALL_LINKS)
                ? rows.samples(run.id())
                : List.of();
    }

    public CsvFile rejects(Caller caller, long runId) {
        caller.require(Permission.READ_OPERATIONS);
        return runner.read(tx -> runs.find(tx, runId))
                .filter(run -> run.job() == Job.IMPORT && isFor(caller, run, Permission.READ_ALL_LINKS))
                .map(run -> rows.rejects(runId))
                .orElseThrow(() -> Refusal.notFound("You have no import with the id " + runId + "."));
    }

    /** The order for a run that deletes what this one imported. */
    public RunRequest undo(Caller caller, JobRun run) {
        if (!isFor(caller, run, Permission.CHANGE_ALL_LINKS)) {
            throw Refusal.forbidden("Only an admin may undo somebody else's import.");
        }
        if (run.dryRun() || run.undoOf() != null) {
            throw new Refusal(ErrorCode.CANNOT_UNDO, "Only a real import can be undone.");
        }
        return new RunRequest(
                Job.IMPORT, "import-undo", LEASE, List.of(DELETED, KEPT), new FieldValues(), false, run.id());
    }

    private static boolean isFor(Caller caller, JobRun run, Permission otherwise) {
        return run.startedBy().equals(caller.name()) || caller.may(otherwise);
    }
}
