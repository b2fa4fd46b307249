package org.shortener.policy;

import static java.util.Objects.requireNonNullElse;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.Cause;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.settings.Span;
import org.shortener.storage.Database;

/** The service for the reclamation policy. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class Policies {
    @Inject
    Database database;

    @Inject
    PolicyStore store;

    @Inject
    Settings settings;

    public Policy get(Caller caller) {
        caller.require(Permission.READ_OPERATIONS);
        return database.read(store::stored);
    }

    /** The policy for telling the public how long links last. */
    public Policy published() {
        return database.read(store::current);
    }

    /** Changes what is not null. */
    public Policy edit(
            Caller caller,
            @Nullable String idle,
            @Nullable String grace,
            @Nullable String quarantine,
            @Nullable Boolean paused) {
        caller.require(Permission.OPERATE);
        return store.change(
                Cause.of(caller),
                old -> new Policy(
                        span("idle", idle, old.idle()),
                        span("grace", grace, old.grace()),
                        span("quarantine", quarantine, old.quarantine()),
                        requireNonNullElse(paused, old.paused())));
    }

    private Span span(String name, @Nullable String text, Span old) {
        if (text == null) {
            return old;
        }
        String given = "The " + name + " span is " + Text.quote(text) + ", ";
        try {
            Span span = Span.parse(text.strip());
            if (span.isUnderADay() && !span.equals(old) && !settings.get(Setting.RECLAIM_ALLOW_SHORT)) {
                throw Refusal.invalid("span-too-short", given + Span.SHORT_ADVICE);
            }
            return span;
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid("invalid-span", given + "but " + e.getMessage() + ".");
        }
    }
}
