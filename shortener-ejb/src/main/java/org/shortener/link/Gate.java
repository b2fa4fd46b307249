package org.shortener.link;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.Facts;
import org.shortener.platform.Text;

/**
 * All that decides whether a link redirects. The same rule serves a visitor now and a question about the past.
 *
 * @param blocked by an administrator, on its own; a block of its host is not the link's to know
 */
public record Gate(
        State state,
        boolean blocked,
        boolean disabled,
        boolean usedUp,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt)
        implements Serializable {
    /** The gate of a link whose events have been replayed into these facts. */
    public static Gate of(Facts facts) {
        return new Gate(
                Text.constant(State.class, "state", String.valueOf(facts.text("state"))),
                facts.flag("blocked"),
                facts.flag("disabled"),
                facts.flag("usedUp"),
                facts.time("startsAt"),
                facts.time("expiresAt"));
    }

    public Outcome at(Instant time, boolean hostBlocked) {
        if (!state.isLive()) {
            return Outcome.DELETED;
        }
        if (blocked || hostBlocked) {
            return Outcome.BLOCKED;
        }
        if (disabled) {
            return Outcome.DISABLED;
        }
        if (expiresAt != null && !time.isBefore(expiresAt)) {
            return Outcome.EXPIRED;
        }
        if (usedUp) {
            return Outcome.USED_UP;
        }
        return startsAt != null && time.isBefore(startsAt) ? Outcome.NOT_STARTED : Outcome.REDIRECTS;
    }
}
