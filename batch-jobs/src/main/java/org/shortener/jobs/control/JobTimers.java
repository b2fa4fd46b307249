package org.shortener.jobs.control;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.Timeout;
import jakarta.ejb.TimerConfig;
import jakarta.ejb.TimerService;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import org.shortener.jobs.LocalRuns;
import org.shortener.jobs.Runner;
import org.shortener.jobs.pool.Nanny;
import org.shortener.jobs.reclaim.Reclamation;
import org.shortener.node.NodeTimers;
import org.shortener.platform.PeriodicTask;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.storage.Database;

/** Every node runs these timers. The leases decide which node then runs a job. */
@Singleton
@Startup
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionManagement(TransactionManagementType.BEAN)
public class JobTimers {
    @Resource
    TimerService timers;

    @Inject
    NodeTimers node;

    @Inject
    Settings settings;

    @Inject
    Database database;

    @Inject
    Nanny nanny;

    @Inject
    Reclamation reclamation;

    @Inject
    Runner runner;

    @Inject
    LocalRuns local;

    private final PeriodicTask looking = new PeriodicTask("The nanny's look", () -> nanny.look());
    private final PeriodicTask sweeping = new PeriodicTask("Looking for dead runs", () -> runner.sweep());
    private final PeriodicTask reclaiming = new PeriodicTask("Starting reclamation", this::reclaimIfDue);
    private final PeriodicTask pruning = new PeriodicTask("Pruning old runs", () -> runner.prune());

    @PostConstruct
    void start() {
        node.awaitStart();
        timers.createIntervalTimer(0, settings.get(Setting.POOL_CHECK_EVERY).toMillis(), new TimerConfig(null, false));
    }

    @PreDestroy
    void stop() {
        new PeriodicTask("Ending this node's runs", local::abandon).run();
    }

    @Timeout
    void lookAtPools() {
        looking.run();
    }

    @Schedule(second = "*/5", minute = "*", hour = "*", persistent = false)
    void startWhatIsDue() {
        sweeping.run();
        reclaiming.run();
    }

    @Schedule(second = "30", minute = "*", hour = "*", persistent = false)
    void prune() {
        pruning.run();
    }

    private void reclaimIfDue() {
        if (database.read(reclamation::isDue)) {
            runner.startIfFree(reclamation.order(false), reclamation::isDue);
        }
    }
}
