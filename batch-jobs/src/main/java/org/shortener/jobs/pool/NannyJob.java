package org.shortener.jobs.pool;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.shortener.audit.FieldValues;
import org.shortener.code.Region;
import org.shortener.jobs.JobControls;
import org.shortener.jobs.JobDefinition;
import org.shortener.jobs.runner.JobRunnerService;
import org.shortener.platform.Component;
import org.shortener.pool.refill.PoolHistory;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.run.Job;
import org.shortener.run.RunRequest;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.settings.TimeSpan;
import org.shortener.storage.Database;

/** The job that fills the pools. Its timer starts a run for each pool that is below its threshold, and none for a full one. */
@Component
public class NannyJob implements JobDefinition {
    static final String REGIONS = "regions";
    static final String FRESH = "fresh";
    static final String REUSED = "reused";

    private final Database database;
    private final PoolRefiller refiller;
    private final PoolHistory history;
    private final JobRunnerService runner;
    private final Settings settings;

    @Inject
    NannyJob(
            Database database, PoolRefiller refiller, PoolHistory history, JobRunnerService runner, Settings settings) {
        this.database = database;
        this.refiller = refiller;
        this.history = history;
        this.runner = runner;
        this.settings = settings;
    }

    @Override
    public Job job() {
        return Job.NANNY;
    }

    @Override
    public String purpose() {
        return "Fills the pools with codes, released ones first.";
    }

    @Override
    public JobControls controls() {
        return JobControls.RUN_AND_DRY_RUN;
    }

    @Override
    public String schedule() {
        return "When a pool is below its threshold; checked every "
                + new TimeSpan(0, settings.get(Setting.POOL_CHECK_EVERY)).inWords();
    }

    @Override
    public String nextRunFallback() {
        return "when a pool runs low";
    }

    @Override
    public Optional<Duration> ownInterval() {
        return Optional.of(settings.get(Setting.POOL_CHECK_EVERY));
    }

    /** A run that fills every pool to its target. */
    @Override
    public RunRequest request(boolean dryRun) {
        return request(
                database.read(refiller::levels).stream()
                        .map(level -> level.config().region())
                        .toList(),
                dryRun);
    }

    private static RunRequest request(List<Region> regions, boolean dryRun) {
        // With no pool to fill, the run still needs a lease to show that it is alive.
        List<String> leases = regions.isEmpty()
                ? List.of("nanny")
                : regions.stream().map(region -> "nanny:" + region).toList();
        FieldValues parameters = new FieldValues()
                .with(REGIONS, regions.stream().map(Region::name).collect(joining(" ")));
        return new RunRequest(Job.NANNY, "nanny", leases, List.of(FRESH, REUSED), parameters, dryRun, null);
    }

    /** The timer's check also keeps the pools' history. */
    @Override
    public void startIfDue() {
        List<PoolRefiller.Level> levels = refillLowPools();
        database.run(tx -> history.record(tx, levels));
    }

    /** Returns the levels of all pools before the refills. */
    List<PoolRefiller.Level> refillLowPools() {
        List<PoolRefiller.Level> levels = database.read(refiller::levels);
        levels.stream()
                .filter(PoolRefiller.Level::isLow)
                .map(level -> level.config().region())
                .forEach(region -> runner.startIfFree(
                        request(List.of(region), false),
                        tx -> refiller.level(tx, region).isLow()));
        return levels;
    }
}
