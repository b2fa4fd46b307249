package org.shortener.jobs.reclaim;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.shortener.audit.AuditEventRepository;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.FieldValues;
import org.shortener.jobs.Job;
import org.shortener.jobs.JobRun;
import org.shortener.jobs.RunRepository;
import org.shortener.jobs.RunRequest;
import org.shortener.jobs.RunStatus;
import org.shortener.platform.Component;
import org.shortener.platform.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.policy.PolicyCache;
import org.shortener.policy.ReclamationPolicy;
import org.shortener.reclaim.ReclamationPlan;
import org.shortener.reclaim.ReclamationStage;
import org.shortener.reclaim.ReclamationUndo;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/** Orders runs of the nightly job. A run and an undo share one lease, so they never overlap. */
@Component
public class Reclamation {
    private static final List<String> LEASE = List.of("reclamation");

    /** A night whose runs keep failing is given up after this many, until the next. */
    private static final int TRIES_PER_NIGHT = 3;

    private final Database database;
    private final PolicyCache policies;
    private final RunRepository runs;
    private final AuditEventRepository audit;
    private final Clock clock;
    private final LocalTime at;

    @Inject
    Reclamation(
            Database database,
            PolicyCache policies,
            RunRepository runs,
            AuditEventRepository audit,
            Settings settings,
            Clock clock) {
        this.database = database;
        this.policies = policies;
        this.runs = runs;
        this.audit = audit;
        this.clock = clock;
        at = settings.get(Setting.RECLAIM_AT);
    }

    /** A run with its own copy of the policy. */
    public RunRequest order(boolean dryRun) {
        ReclamationPolicy policy = database.read(policies::stored);
        if (policy.paused() && !dryRun) {
            throw new Refusal(
                    ErrorCode.RECLAMATION_PAUSED, "Reclamation is paused. Resume it first, or make a dry run.");
        }
        List<String> counts = Stream.of(ReclamationStage.values())
                .map(ReclamationStage::count)
                .toList();
        return new RunRequest(Job.RECLAMATION, "reclamation", LEASE, counts, policy.fieldValues(), dryRun, null);
    }

    public RunRequest undo(JobRun run) {
        if (run.job() != Job.RECLAMATION || run.dryRun() || run.undoOf() != null) {
            throw new Refusal(ErrorCode.CANNOT_UNDO, "Only a real run of reclamation, or an import, can be undone.");
        }
        List<String> counts = Stream.concat(
                        List.of(ReclamationStage.values()).reversed().stream().map(ReclamationUndo::count),
                        Stream.of(UndoReader.NOT_UNDONE))
                .toList();
        return new RunRequest(Job.RECLAMATION, "reclamation-undo", LEASE, counts, new FieldValues(), false, run.id());
    }

    /**
     * Whether the latest night still lacks its run, however long ago it was: a missed night is made up. A night from
     * before the installation was not missed.
     */
    public boolean isDue(Tx tx) {
        Instant night = latestNight();
        if (policies.stored(tx).paused()
                || audit.firstEventAt(tx).filter(first -> first.isBefore(night)).isEmpty()) {
            return false;
        }
        List<JobRun> tonight = runs.since(tx, Job.RECLAMATION, night).stream()
                .filter(run -> run.startedBy().equals(ChangeCause.SCHEDULE.actor()))
                .toList();
        return tonight.size() < TRIES_PER_NIGHT && tonight.stream().allMatch(run -> run.status() == RunStatus.FAILED);
    }

    public LocalTime timeOfDay() {
        return at;
    }

    /** When the timer will start the next run; nothing while reclamation is paused. */
    public Optional<Instant> nextRun(Tx tx) {
        if (policies.stored(tx).paused()) {
            return Optional.empty();
        }
        return Optional.of(isDue(tx) ? clock.instant() : latestNight().plus(Duration.ofDays(1)));
    }

    private Instant latestNight() {
        Instant now = clock.instant();
        Instant today = LocalDate.ofInstant(now, ZoneOffset.UTC).atTime(at).toInstant(ZoneOffset.UTC);
        return today.isAfter(now) ? today.minus(Duration.ofDays(1)) : today;
    }

    static ReclamationPlan planOf(JobRun run) {
        return new ReclamationPlan(ReclamationPolicy.of(run.parameters()), run.startedAt());
    }
}
