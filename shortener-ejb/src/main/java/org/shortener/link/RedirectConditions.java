package org.shortener.link;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.FieldValues;
import org.shortener.platform.Text;

/**
 * All that decides whether a link redirects. The same rule serves a visitor now and a question about the past.
 *
 * @param blocked by an administrator, on its own; a block of its host is not the link's to know
 */
public record RedirectConditions(
        LinkState state,
        boolean blocked,
        boolean disabled,
        boolean usedUp,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt)
        implements Serializable {
    /** The gate of a link whose events have been replayed into these facts. */
    public static RedirectConditions of(FieldValues facts) {
        return new RedirectConditions(
                Text.constant(LinkState.class, "state", String.valueOf(facts.text("state"))),
                facts.flag("blocked"),
                facts.flag("disabled"),
                facts.flag("usedUp"),
                facts.time("startsAt"),
                facts.time("expiresAt"));
    }

    public VisitOutcome at(Instant time, boolean hostBlocked) {
        if (!state.isLive()) {
            return VisitOutcome.DELETED;
        }
        if (blocked || hostBlocked) {
            return VisitOutcome.BLOCKED;
        }
        if (disabled) {
            return VisitOutcome.DISABLED;
        }
        if (expiresAt != null && !time.isBefore(expiresAt)) {
            return VisitOutcome.EXPIRED;
        }
        if (usedUp) {
            return VisitOutcome.USED_UP;
        }
        return startsAt != null && time.isBefore(startsAt) ? VisitOutcome.NOT_STARTED : VisitOutcome.REDIRECTS;
    }
}
