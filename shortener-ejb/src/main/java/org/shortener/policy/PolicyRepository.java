package org.shortener.policy;

import jakarta.inject.Inject;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.platform.Component;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.settings.TimeSpan;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.InvalidatingCache;
import org.shortener.storage.Tx;

/** Keeps the policy in the database, and a copy of it in memory. */
@Component
public class PolicyRepository {
    private final Database database;
    private final ChangeFeed feed;
    private final AuditLog audit;
    private final Settings settings;
    private final InvalidatingCache<ReclamationPolicy> cache;

    @Inject
    PolicyRepository(Database database, ChangeFeed feed, AuditLog audit, Settings settings) {
        this.database = database;
        this.feed = feed;
        this.audit = audit;
        this.settings = settings;
        cache = new InvalidatingCache<>(feed, ChangeFeed.Topic.POLICY, 1);
    }

    /** The policy as this node knows it, which is at most two seconds old. */
    public ReclamationPolicy current(Tx tx) {
        return cache.get("", () -> Optional.of(stored(tx))).orElseThrow();
    }

    public ReclamationPolicy stored(Tx tx) {
        return tx.first(
                        row -> new ReclamationPolicy(
                                TimeSpan.parse(row.getString(1)),
                                TimeSpan.parse(row.getString(2)),
                                TimeSpan.parse(row.getString(3)),
                                row.getBoolean(4)),
                        "SELECT idle, grace, quarantine, paused FROM reclaim_policy WHERE id = 1")
                .orElseThrow();
    }

    /** Puts the pause that follows a restore on record, and applies the spans that the settings give. */
    public void applySettings() {
        database.run(tx -> {
            if (tx.update("UPDATE reclaim_policy SET restored = FALSE WHERE restored") > 0) {
                audit.changed(
                        tx,
                        EventType.POLICY_CHANGED,
                        ChangeCause.SETTINGS.because("The database was restored from a backup"),
                        "reclamation",
                        new FieldValues(),
                        new FieldValues().with("paused", true));
            }
        });
        change(
                ChangeCause.SETTINGS,
                old -> new ReclamationPolicy(
                        settings.given(Setting.RECLAIM_IDLE).orElse(old.idle()),
                        settings.given(Setting.RECLAIM_GRACE).orElse(old.grace()),
                        settings.given(Setting.RECLAIM_QUARANTINE).orElse(old.quarantine()),
                        old.paused()));
    }

    ReclamationPolicy change(ChangeCause cause, UnaryOperator<ReclamationPolicy> change) {
        return database.write(tx -> {
            feed.announceFirst(tx, ChangeFeed.Topic.POLICY);
            ReclamationPolicy before = stored(tx);
            ReclamationPolicy after = change.apply(before);
            tx.update(
                    "UPDATE reclaim_policy SET idle = ?, grace = ?, quarantine = ?, paused = ? WHERE id = 1",
                    after.idle().toString(),
                    after.grace().toString(),
                    after.quarantine().toString(),
                    after.paused());
            audit.changed(tx, EventType.POLICY_CHANGED, cause, "reclamation", before.facts(), after.facts());
            return after;
        });
    }
}
