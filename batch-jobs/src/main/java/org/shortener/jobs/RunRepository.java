package org.shortener.jobs;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.FieldValues;
import org.shortener.id.SnowflakeId;
import org.shortener.link.LinkErased;
import org.shortener.platform.Component;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;
import org.shortener.target.Target;

/** The history of runs. */
@Component
public class RunRepository {
    /** A run lists this many problems, and only counts the rest. */
    public static final int MAX_PROBLEMS = 10_000;

    /** So much of a target is in a quotation at least, after its scheme. */
    private static final int QUOTED_TARGET = Text.QUOTED - "https://".length();

    private static final String SELECT = "SELECT id, job, status, started_by, started_at, ended_at, dry_run,"
            + " stop_requested, step, undo_of, parameters, counts FROM job_run";

    private final Clock clock;

    @Inject
    RunRepository(Clock clock) {
        this.clock = clock;
    }

    void add(Tx tx, long id, RunRequest order, ChangeCause startedBy) {
        FieldValues counts = new FieldValues();
        order.counts().forEach(name -> counts.with(name, 0));
        tx.update(
                "INSERT INTO job_run (id, job, status, started_by, started_at, dry_run, stop_requested, undo_of,"
                        + " parameters, counts) VALUES (?, ?, ?, ?, ?, ?, FALSE, ?, ?, ?)",
                id,
                order.job(),
                RunStatus.RUNNING,
                startedBy.actor(),
                SnowflakeId.of(id).time(),
                order.dryRun(),
                order.undoOf(),
                order.parameters().toJson(),
                counts.toJson());
    }

    public Optional<JobRun> find(Tx tx, long id) {
        return tx.first(RunRepository::read, SELECT + " WHERE id = ?", id);
    }

    public JobRun withProblems(Tx tx, JobRun run, int limit) {
        return run.withProblems(tx.list(
                row -> new RunProblem(row.getString(1), RowMapper.optionalLong(row, 2)),
                "SELECT detail, line FROM job_problem WHERE run_id = ? ORDER BY line, position LIMIT " + limit,
                run.id()));
    }

    /** Newest first. */
    public List<JobRun> before(Tx tx, Job job, long id, int limit) {
        return tx.list(
                RunRepository::read, SELECT + " WHERE job = ? AND id < ? ORDER BY id DESC LIMIT " + limit, job, id);
    }

    /** The latest run that has ended, other than a dry run or an undo. */
    public Optional<JobRun> lastReal(Tx tx, Job job) {
        return tx.first(
                RunRepository::read,
                SELECT + " WHERE job = ? AND status <> ? AND NOT dry_run AND undo_of IS NULL ORDER BY id DESC LIMIT 1",
                job,
                RunStatus.RUNNING);
    }

    public List<JobRun> since(Tx tx, Job job, Instant start) {
        return tx.list(RunRepository::read, SELECT + " WHERE job = ? AND id >= ?", job, SnowflakeId.firstAt(start));
    }

    List<Long> running(Tx tx) {
        return tx.list(RowMapper.LONG, "SELECT id FROM job_run WHERE status = ?", RunStatus.RUNNING);
    }

    /** Returns the run as it was before this progress. */
    JobRun record(Tx tx, long id, String step, Progress progress) {
        JobRun run = find(tx, id).orElseThrow();
        Map<String, Long> sums = new LinkedHashMap<>(run.counts());
        progress.counts().forEach((name, amount) -> {
            if (amount != 0) {
                sums.merge(name, amount, Long::sum);
            }
        });
        FieldValues counts = new FieldValues();
        sums.forEach(counts::with);
        tx.update("UPDATE job_run SET step = ?, counts = ? WHERE id = ?", step, counts.toJson(), id);
        addProblems(tx, id, progress.problems(), MAX_PROBLEMS - 1);
        return run;
    }

    /** Does nothing to a run that has ended. */
    void end(Tx tx, long id, RunStatus status, @Nullable String why) {
        int ended = tx.update(
                "UPDATE job_run SET status = ?, ended_at = ?, step = NULL WHERE id = ? AND status = ?",
                status,
                clock.instant(),
                id,
                RunStatus.RUNNING);
        if (ended == 1 && why != null) {
            addProblems(tx, id, List.of(new RunProblem(why, null)), MAX_PROBLEMS);
        }
    }

    public void requestStop(Tx tx, long id) {
        tx.update("UPDATE job_run SET stop_requested = TRUE WHERE id = ? AND status = ?", id, RunStatus.RUNNING);
    }

    /** Removes some of the runs beyond those that the job keeps, and returns how many. Their events stay. */
    int prune(Tx tx, Job job) {
        List<Long> old = tx.list(
                RowMapper.LONG,
                "SELECT id FROM job_run WHERE job = ? AND status <> ? ORDER BY id DESC LIMIT 1000 OFFSET "
                        + job.runsKept(),
                job,
                RunStatus.RUNNING);
        tx.update("DELETE FROM job_problem WHERE run_id IN (?)", old);
        return tx.update("DELETE FROM job_run WHERE id IN (?)", old);
    }

    /** The reason for a rejected row quotes the start of a cell, and in a row whose cells have slipped that may be the target. */
    void forget(@Observes LinkErased erased) {
        erased.targets().stream()
                .flatMap(Target::spellings)
                .map(target -> TypedText.cut(target, QUOTED_TARGET))
                .distinct()
                .forEach(start -> erased.tx()
                        .update(
                                "UPDATE job_problem SET detail = ? WHERE line IS NOT NULL AND INSTR(detail, ?) > 0",
                                "The reason was erased.",
                                start));
    }

    private static void addProblems(Tx tx, long id, List<RunProblem> problems, int limit) {
        if (!problems.isEmpty()) {
            int known = (int) tx.number("SELECT MAX(position) FROM job_problem WHERE run_id = ?", id);
            tx.insert(
                    "INSERT INTO job_problem (run_id, position, detail, line)",
                    IntStream.range(0, Math.min(problems.size(), limit - known))
                            .mapToObj(i -> Arrays.<@Nullable Object>asList(
                                    id,
                                    known + i + 1,
                                    problems.get(i).detail(),
                                    problems.get(i).line()))
                            .toList(),
                    "");
        }
    }

    private static JobRun read(ResultSet row) throws SQLException {
        Map<String, Long> counts = new LinkedHashMap<>();
        FieldValues.fromJson(row.getString("counts"))
                .fields()
                .forEach((name, count) -> counts.put(name, (Long) requireNonNull(count)));
        return new JobRun(
                row.getLong("id"),
                Job.valueOf(row.getString("job")),
                RunStatus.valueOf(row.getString("status")),
                row.getString("started_by"),
                Instant.ofEpochMilli(row.getLong("started_at")),
                RowMapper.optionalTime(row, row.findColumn("ended_at")),
                row.getBoolean("dry_run"),
                row.getBoolean("stop_requested"),
                row.getString("step"),
                RowMapper.optionalLong(row, row.findColumn("undo_of")),
                FieldValues.fromJson(row.getString("parameters")),
                counts,
                List.of());
    }
}
