package org.shortener.link;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.Cause;

/**
 * What an imported link has been through elsewhere. It is made in this state, so it is never open for a moment.
 *
 * @param createdAt null if the file does not say
 */
public record Past(
        @Nullable Instant createdAt,
        long visits,
        long botVisits,
        State state,
        boolean disabled,
        boolean blocked,
        boolean erased) {

    public Past withoutVisits() {
        return new Past(createdAt, 0, 0, state, disabled, blocked, erased);
    }

    void applyTo(Link link, Cause cause, Instant now) {
        link.origin = Origin.IMPORTED;
        link.createdAt = requireNonNullElse(createdAt, now);
        link.visits = visits;
        link.importedVisits = visits;
        link.botVisits = botVisits;
        link.importedBotVisits = botVisits;
        link.disabled = disabled;
        link.blocked = blocked;
        if (erased) {
            link.blank();
        }
        if (!state.isLive()) {
            link.deletedAt = now;
            link.deletedBy = cause.actor();
            link.deleteReason = "It was deleted before it was imported";
        }
        // Of an inactive link the file tells only that it has been idle, and since when at the longest.
        link.live(link.life().enter(State.ACTIVE, link.createdAt).enter(state, link.since));
    }
}
