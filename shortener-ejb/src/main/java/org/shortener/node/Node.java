package org.shortener.node;

import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Schedule;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import org.shortener.abuse.ReportBox;
import org.shortener.account.KeyCheck;
import org.shortener.account.PasswordResets;
import org.shortener.link.LinkCreator;
import org.shortener.link.Replays;
import org.shortener.platform.Chore;
import org.shortener.platform.Metrics;
import org.shortener.storage.ChangeFeed;
import org.shortener.transfer.ImportRows;
import org.shortener.visit.Refiling;
import org.shortener.visit.SingleVisits;
import org.shortener.visit.VisitBuffer;

/** Starts and stops the node with the application, and runs its timers. Slow chores have their own, so they hold up no heartbeat. */
@Singleton
@Startup
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionManagement(TransactionManagementType.BEAN)
public class Node {
    @Inject
    ImportRows importRows;

    @Inject
    Refiling refiling;

    @Inject
    SingleVisits singles;

    @Inject
    ReportBox reports;

    @Inject
    Lifecycle lifecycle;

    @Inject
    ChangeFeed feed;

    @Inject
    VisitBuffer visits;

    @Inject
    KeyCheck keys;

    @Inject
    Heartbeat heartbeat;

    @Inject
    Replays replays;

    @Inject
    PasswordResets resets;

    @Inject
    PrometheusRegistry metrics;

    /** Injected so that its metrics are there before the first create. */
    @Inject
    LinkCreator creator;

    private final Chore following = new Chore("Following other nodes' changes", () -> feed.follow());
    private final Chore flushing = new Chore("Writing visits", () -> visits.flushUnlessResting());
    private final Chore moving = new Chore("Moving statistics with their links", () -> refiling.takeTurn());
    private final Chore renewing = new Chore("The heartbeat", () -> heartbeat.beat());
    private final Chore noting = new Chore("Recording the use of keys", () -> keys.recordUses());
    private final Chore resetting = new Chore("Applying password resets", () -> resets.apply());
    private final Chore pruning = new Chore("Pruning", () -> {
        feed.prune();
        replays.prune();
        reports.prune();
        singles.prune();
        importRows.prune();
    });

    @PostConstruct
    void start() {
        lifecycle.start();
        Metrics.gauge(
                metrics,
                "cache_lag_seconds",
                "How long ago this node last had every change of the other nodes",
                () -> feed.lag().toMillis() / 1000.0);
        Management.publish("Node", lifecycle);
    }

    @PreDestroy
    void stop() {
        lifecycle.stop();
        Management.withdraw("Node");
    }

    /** Returns once the node has started. The container holds the call back until then. */
    public void awaitStart() {}

    @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
    void follow() {
        following.run();
    }

    @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
    void flush() {
        flushing.run();
    }

    @Schedule(second = "*", minute = "*", hour = "*", persistent = false)
    void refile() {
        moving.run();
    }

    @Schedule(second = "*/5", minute = "*", hour = "*", persistent = false)
    void renew() {
        renewing.run();
        noting.run();
        resetting.run();
    }

    @Schedule(minute = "*", hour = "*", persistent = false)
    void prune() {
        pruning.run();
    }
}
