package org.shortener.link;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;

/**
 * What an imported link has been through elsewhere. It is made in this state, so it is never open for a moment.
 *
 * @param createdAt null if the file does not say
 */
public record ImportedState(
        @Nullable Instant createdAt,
        long visits,
        long botVisits,
        LinkState state,
        boolean disabled,
        boolean blocked,
        boolean erased) {

    public ImportedState withoutVisits() {
        return new ImportedState(createdAt, 0, 0, state, disabled, blocked, erased);
    }

    void applyTo(Link link, ChangeCause cause, Instant now) {
        link.origin = CodeOrigin.IMPORTED;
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
        link.live(link.life().enter(LinkState.ACTIVE, link.createdAt).enter(state, link.since));
    }
}
