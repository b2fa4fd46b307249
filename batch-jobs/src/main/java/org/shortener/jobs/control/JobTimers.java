package org.shortener.jobs.control;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.Timeout;
import jakarta.ejb.Timer;
import jakarta.ejb.TimerConfig;
import jakarta.ejb.TimerService;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.shortener.jobs.JobCatalog;
import org.shortener.jobs.JobDefinition;
import org.shortener.jobs.runner.JobRunnerService;
import org.shortener.jobs.runner.LocalRuns;
import org.shortener.node.NodeTimers;
import org.shortener.platform.PeriodicTask;
import org.shortener.run.Job;

/** The timers that start due jobs and clean up after runs. Every node has them, and the leases decide which node runs a job. */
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
    JobCatalog catalog;

    @Inject
    JobRunnerService runner;

    @Inject
    LocalRuns localRuns;

    private final Map<Job, PeriodicTask> dueChecks = new ConcurrentHashMap<>();
    private final PeriodicTask deadRunCheck = new PeriodicTask("Looking for dead runs", () -> runner.failDeadRuns());
    private final PeriodicTask pruning = new PeriodicTask(
            "Pruning old runs",
            () -> catalog.all().forEach(definition -> runner.prune(definition.job(), definition.runsKept())));

    @PostConstruct
    void start() {
        node.awaitStart();
        for (JobDefinition definition : catalog.all()) {
            Job job = definition.job();
            dueChecks.put(job, new PeriodicTask("Starting the job " + job, definition::startIfDue));
            definition
                    .ownInterval()
                    .ifPresent(interval ->
                            timers.createIntervalTimer(0, interval.toMillis(), new TimerConfig(job, false)));
        }
    }

    @PreDestroy
    void stop() {
        new PeriodicTask("Ending this node's runs", localRuns::abandon).run();
    }

    @Timeout
    void onOwnInterval(Timer timer) {
        startIfDue((Job) timer.getInfo());
    }

    @Schedule(second = "*/5", minute = "*", hour = "*", persistent = false)
    void startDueJobs() {
        deadRunCheck.run();
        catalog.all().stream()
                .filter(definition -> definition.ownInterval().isEmpty())
                .forEach(definition -> startIfDue(definition.job()));
    }

    @Schedule(second = "30", minute = "*", hour = "*", persistent = false)
    void prune() {
        pruning.run();
    }

    private void startIfDue(Job job) {
        requireNonNull(dueChecks.get(job)).run();
    }
}
