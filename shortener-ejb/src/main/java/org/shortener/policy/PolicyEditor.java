package org.shortener.policy;

import jakarta.inject.Inject;
import java.util.function.UnaryOperator;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.platform.Component;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.storage.Database;
import org.shortener.storage.cache.ChangeFeed;

/** Makes each change to the policy, with its audit event. */
@Component
public class PolicyEditor {
    private final Database database;
    private final PolicyRepository repository;
    private final ChangeFeed feed;
    private final AuditLog audit;
    private final Settings settings;

    @Inject
    PolicyEditor(Database database, PolicyRepository repository, ChangeFeed feed, AuditLog audit, Settings settings) {
        this.database = database;
        this.repository = repository;
        this.feed = feed;
        this.audit = audit;
        this.settings = settings;
    }

    /** Audits the pause that follows a restore, and applies the spans that the settings give. */
    public void applySettings() {
        database.run(tx -> {
            if (repository.clearRestored(tx)) {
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
            ReclamationPolicy before = repository.find(tx);
            ReclamationPolicy after = change.apply(before);
            repository.update(tx, after);
            audit.changed(
                    tx, EventType.POLICY_CHANGED, cause, "reclamation", before.fieldValues(), after.fieldValues());
            return after;
        });
    }
}
