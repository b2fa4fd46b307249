package org.shortener.jobs.control;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.ChangeCause;
import org.shortener.jobs.Job;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.RunRepository;
import org.shortener.jobs.RunRequest;
import org.shortener.jobs.RunStatus;
import org.shortener.jobs.Runner;
import org.shortener.jobs.integrity.Integrity;
import org.shortener.jobs.pool.Nanny;
import org.shortener.jobs.reclaim.Reclamation;
import org.shortener.jobs.transfer.ImportService;
import org.shortener.platform.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.settings.TimeSpan;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;
import org.shortener.storage.paging.CursorPage;
import org.shortener.storage.paging.PageRequest;

/** The service for jobs and their runs. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class JobService {
    /** A list shows the first few problems of each run, and the run itself all of them. */
    private static final int PROBLEMS_IN_A_LIST = 5;

    @Inject
    ImportService imports;

    @Inject
    Database database;

    @Inject
    RunRepository runs;

    @Inject
    Runner runner;

    @Inject
    Nanny nanny;

    @Inject
    Reclamation reclamation;

    @Inject
    Settings settings;

    public List<JobView> list(Caller caller) {
        caller.require(Permission.READ_OPERATIONS);
        return database.read(tx -> Stream.of(Job.values())
                .map(job -> new JobView(
                        job,
                        schedule(job),
                        job == Job.RECLAMATION ? reclamation.nextRun(tx).orElse(null) : null,
                        page(tx, job, PageRequest.first(1)).items().stream()
                                .findFirst()
                                .orElse(null),
                        runs.lastReal(tx, job)
                                .filter(run -> run.status() == RunStatus.HELD)
                                .isPresent()))
                .toList());
    }

    /** Newest first. */
    public CursorPage<JobRun> runs(Caller caller, Job job, PageRequest paging) {
        caller.require(Permission.READ_OPERATIONS);
        return database.read(tx -> page(tx, job, paging));
    }

    public JobRun run(Caller caller, Job job, long id) {
        return run(caller, job, id, RunRepository.MAX_PROBLEMS);
    }

    public JobRun run(Caller caller, Job job, long id, int problems) {
        caller.require(Permission.READ_OPERATIONS);
        return database.read(tx -> runs.find(tx, id)
                .filter(run -> run.job() == job)
                .map(run -> runs.withProblems(tx, run, problems))
                .orElseThrow(
                        () -> Refusal.notFound("The job " + job + " has no run " + id + ". Old runs are pruned.")));
    }

    /** Starts a run in the background. One that is started by hand is never held. */
    public JobRun start(Caller caller, Job job, boolean dryRun) {
        caller.require(Permission.OPERATE);
        RunRequest order = switch (job) {
            case NANNY -> nanny.everyPool(dryRun);
            case RECLAMATION -> reclamation.order(dryRun);
            case INTEGRITY -> Integrity.order();
            case IMPORT ->
                throw new Refusal(
                        ErrorCode.NEEDS_FILE,
                        "An import needs a file. Send one to /imports, or use \"shortener import\".");
        };
        return runner.start(order, ChangeCause.of(caller), tx -> true);
    }

    /** Asks a run, on whichever node, to stop after the chunk that it is in. */
    public JobRun stop(Caller caller, Job job, long id) {
        caller.require(Permission.OPERATE);
        if (!run(caller, job, id).isRunning()) {
            throw new Refusal(ErrorCode.RUN_ENDED, "The run has ended already.");
        }
        database.run(tx -> runs.requestStop(tx, id));
        return run(caller, job, id);
    }

    /** Starts a run that reverses this one. */
    public JobRun undo(Caller caller, Job job, long id) {
        caller.require(Permission.OPERATE);
        JobRun run = run(caller, job, id);
        return runner.start(
                job == Job.IMPORT ? imports.undo(caller, run) : reclamation.undo(run),
                ChangeCause.of(caller),
                tx -> true);
    }

    private CursorPage<JobRun> page(Tx tx, Job job, PageRequest paging) {
        return paging.byId(JobRun::id, (before, limit) -> runs.before(tx, job, before, limit))
                .map(run -> runs.withProblems(tx, run, PROBLEMS_IN_A_LIST));
    }

    private String schedule(Job job) {
        return switch (job) {
            case NANNY ->
                "When a pool is below its threshold; checked every "
                        + new TimeSpan(0, settings.get(Setting.POOL_CHECK_EVERY)).inWords();
            case RECLAMATION -> "Every night at " + reclamation.timeOfDay() + " UTC";
            case INTEGRITY -> "Only when started by hand";
            case IMPORT -> "When somebody sends a file";
        };
    }
}
