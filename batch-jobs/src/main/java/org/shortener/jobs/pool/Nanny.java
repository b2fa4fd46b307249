package org.shortener.jobs.pool;

import static java.util.stream.Collectors.joining;

import jakarta.ejb.Asynchronous;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import org.shortener.audit.FieldValues;
import org.shortener.code.Region;
import org.shortener.jobs.Job;
import org.shortener.jobs.RunRequest;
import org.shortener.jobs.Runner;
import org.shortener.platform.PeriodicTask;
import org.shortener.pool.refill.PoolHistory;
import org.shortener.pool.refill.PoolLow;
import org.shortener.pool.refill.PoolRefiller;
import org.shortener.storage.Database;

/** Starts a refill for each pool that is below its threshold. A full pool starts no job. */
@Singleton
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionManagement(TransactionManagementType.BEAN)
public class Nanny {
    static final String REGIONS = "regions";
    static final String FRESH = "fresh";
    static final String REUSED = "reused";

    @Inject
    Database database;

    @Inject
    PoolRefiller refill;

    @Inject
    PoolHistory history;

    @Inject
    Runner runner;

    private final PeriodicTask alarmed =
            new PeriodicTask("The nanny's look at a low pool", () -> fillLow(database.read(refill::levels)));

    /** The timer's look, which also keeps the pools' history. */
    public void look() {
        List<PoolRefiller.Level> levels = database.read(refill::levels);
        fillLow(levels);
        database.run(tx -> history.record(tx, levels));
    }

    @Asynchronous
    public void lookAtOnce(@Observes PoolLow low) {
        alarmed.run();
    }

    /** A run that fills every pool to its target. */
    public RunRequest everyPool(boolean dryRun) {
        return order(
                database.read(refill::levels).stream()
                        .map(level -> level.config().region())
                        .toList(),
                dryRun);
    }

    private void fillLow(List<PoolRefiller.Level> levels) {
        levels.stream()
                .filter(PoolRefiller.Level::isLow)
                .map(level -> level.config().region())
                .forEach(region -> runner.startIfFree(
                        order(List.of(region), false),
                        tx -> refill.level(tx, region).isLow()));
    }

    private static RunRequest order(List<Region> regions, boolean dryRun) {
        return new RunRequest(
                Job.NANNY,
                "nanny",
                // With no pool to fill, the run still needs a lease to show that it is alive.
                regions.isEmpty()
                        ? List.of("nanny")
                        : regions.stream().map(region -> "nanny:" + region).toList(),
                List.of(FRESH, REUSED),
                new FieldValues()
                        .with(REGIONS, regions.stream().map(Region::name).collect(joining(" "))),
                dryRun,
                null);
    }
}
