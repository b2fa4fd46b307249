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
import org.shortener.audit.AuditLog;
import org.shortener.audit.Cause;
import org.shortener.audit.Facts;
import org.shortener.jobs.Job;
import org.shortener.jobs.Order;
import org.shortener.jobs.Run;
import org.shortener.jobs.RunStatus;
import org.shortener.jobs.RunStore;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.policy.Policy;
import org.shortener.policy.PolicyStore;
import org.shortener.reclaim.Plan;
import org.shortener.reclaim.Stage;
import org.shortener.reclaim.Undo;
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
    private final PolicyStore policies;
    private final RunStore runs;
    private final AuditLog audit;
    private final Clock clock;
    private final LocalTime at;

    @Inject
    Reclamation(
            Database database, PolicyStore policies, RunStore runs, AuditLog audit, Settings settings, Clock clock) {
        this.database = database;
        this.policies = policies;
        this.runs = runs;
        this.audit = audit;
        this.clock = clock;
        at = settings.get(Setting.RECLAIM_AT);
    }

    /** A run with its own copy of the policy. */
    public Order order(boolean dryRun) {
        Policy policy = database.read(policies::stored);
        if (policy.paused() && !dryRun) {
            throw Refusal.conflict("reclamation-paused", "Reclamation is paused. Resume it first, or make a dry run.");
        }
        List<String> counts = Stream.of(Stage.values()).map(Stage::count).toList();
        return new Order(Job.RECLAMATION, "reclamation", LEASE, counts, policy.facts(), dryRun, null);
    }

    public Order undo(Run run) {
        if (run.job() != Job.RECLAMATION || run.dryRun() || run.undoOf() != null) {
            throw Refusal.conflict("cannot-undo", "Only a real run of reclamation, or an import, can be undone.");
        }
        List<String> counts = Stream.concat(
                        List.of(Stage.values()).reversed().stream().map(Undo::count), Stream.of(UndoReader.NOT_UNDONE))
                .toList();
        return new Order(Job.RECLAMATION, "reclamation-undo", LEASE, counts, new Facts(), false, run.id());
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
        List<Run> tonight = runs.since(tx, Job.RECLAMATION, night).stream()
                .filter(run -> run.startedBy().equals(Cause.SCHEDULE.actor()))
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

    static Plan planOf(Run run) {
        return new Plan(Policy.of(run.parameters()), run.startedAt());
    }
}
