package org.shortener.policy;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import org.shortener.audit.FieldValues;
import org.shortener.settings.TimeSpan;

/**
 * The spans of a link's life.
 *
 * @param idle how long a link may go unused before it is marked inactive
 * @param grace how long it then still redirects
 * @param quarantine how long nobody must ask for a deleted link before its code is released
 * @param paused stops the job, and the reuse of released codes
 */
public record ReclamationPolicy(TimeSpan idle, TimeSpan grace, TimeSpan quarantine, boolean paused)
        implements Serializable {
    /** Whether a link that stays unused is ever deleted, as things stand. */
    public boolean deletesIdleLinks() {
        return !paused && !idle.isNever() && !grace.isNever();
    }

    public FieldValues fieldValues() {
        return new FieldValues()
                .with("idle", idle)
                .with("grace", grace)
                .with("quarantine", quarantine)
                .with("paused", paused);
    }

    public static ReclamationPolicy of(FieldValues values) {
        return new ReclamationPolicy(
                span(values, "idle"), span(values, "grace"), span(values, "quarantine"), values.flag("paused"));
    }

    private static TimeSpan span(FieldValues values, String name) {
        return TimeSpan.parse(requireNonNull(values.text(name)));
    }
}
