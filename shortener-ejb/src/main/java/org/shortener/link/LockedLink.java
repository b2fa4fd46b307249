package org.shortener.link;

import java.time.Instant;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.AuditEvent;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.audit.ReasonScrubber;
import org.shortener.platform.Refusal;
import org.shortener.policy.ReclamationPolicy;

/** A link and its code, locked for this transaction. Each method here is one change with its event. */
public final class LockedLink {
    private final Link link;
    private final LinkEditor.Journal journal;
    private final Instant now;

    LockedLink(Link link, LinkEditor.Journal journal, Instant now) {
        this.link = link;
        this.journal = journal;
        this.now = now;
    }

    public Link link() {
        return link;
    }

    /** False once another link has the code. */
    public boolean hasItsCode() {
        return journal.isLatestOfItsCode(link);
    }

    /** Takes the job's step out of this state, if the link is still in it and is still due. */
    public boolean advance(LinkState from, ReclamationPolicy policy, Instant asOf, ChangeCause run) {
        if (link.state != from || !link.life().isDue(policy, asOf)) {
            return false;
        }
        LinkLifeCycle next = link.life().advanced(now);
        switch (next.state()) {
            case INACTIVE ->
                record(EventType.INACTIVATED, run, () -> {
                    link.live(next);
                    link.runId = run.runId();
                });
            case DELETED -> delete(run);
            default -> record(EventType.RELEASED, run, () -> link.live(next));
        }
        return true;
    }

    /** Makes an inactive link active again if it is not idle under the policy, and returns whether it did. */
    public boolean unmark(ReclamationPolicy policy, Instant asOf, ChangeCause run) {
        boolean due = link.life().isMarkedTooEarly(policy, asOf);
        if (due) {
            record(EventType.REACTIVATED, run, () -> link.live(link.life().unmarked()));
        }
        return due;
    }

    /** Does nothing to a link that is deleted already. */
    public void delete(ChangeCause cause) {
        if (link.state.isLive()) {
            record(EventType.DELETED, cause, () -> {
                link.live(link.life().enter(LinkState.DELETED, now));
                link.runId = cause.runId();
                link.deletedAt = now;
                link.deletedBy = cause.actor();
                link.deleteReason = cause.reason();
            });
        }
    }

    /** Makes the link active again. Does nothing to one that is. */
    public void restore(ChangeCause cause) {
        if (link.isErased()) {
            throw Refusal.conflict(
                    "link-erased", "The link " + link.code + " was erased, so it has no target to restore.");
        }
        if (!hasItsCode()) {
            throw reassigned();
        }
        if (link.state != LinkState.ACTIVE) {
            record(link.state.isLive() ? EventType.REACTIVATED : EventType.RESTORED, cause, () -> link.activate(now));
        }
    }

    /** Puts a released code back into quarantine. */
    public void takeBack(ChangeCause cause) {
        if (!hasItsCode()) {
            throw reassigned();
        }
        if (link.state == LinkState.RELEASED) {
            record(EventType.DELETED, cause, () -> link.live(link.life().enter(LinkState.DELETED, now)));
        }
    }

    void release(ChangeCause cause, ReclamationPolicy policy, boolean force) {
        requireDeleted("released");
        if (link.isErased()) {
            throw Refusal.conflict("link-erased", "The link was erased, and its code is retired for good.");
        }
        boolean inQuarantine =
                link.state == LinkState.DELETED && !policy.quarantine().hasPassed(link.since, now);
        if (inQuarantine && !force) {
            throw Refusal.conflict(
                    "in-quarantine",
                    "The code is in quarantine"
                            + link.life()
                                    .quarantineEndsAt(policy)
                                    .map(end -> " until " + end)
                                    .orElse("")
                            + ". Force the release only if no visitor can be misled.");
        }
        if (link.state == LinkState.DELETED) {
            record(
                    EventType.RELEASED,
                    cause,
                    new FieldValues().with(AuditEvent.FORCED, inQuarantine),
                    () -> link.live(link.life().advanced(now)));
        }
    }

    /** Releases the code of an undone import, for the same owner to take in this transaction. Returns whether it did. */
    boolean makeWay(ChangeCause cause) {
        boolean due = link.isUndoneImport() && link.state == LinkState.DELETED && !link.blocked && !link.isErased();
        if (due) {
            record(EventType.RELEASED, cause, () -> link.live(link.life().advanced(now)));
        }
        return due;
    }

    void setBlocked(ChangeCause cause, boolean blocked) {
        if (blocked && hasItsCode()) {
            takeBack(cause);
        }
        record(blocked ? EventType.BLOCKED : EventType.UNBLOCKED, cause, () -> {
            link.stoppedAt = blocked && !link.blocked ? now : link.stoppedAt;
            link.blocked = blocked;
            link.live(link.life());
        });
    }

    void erase(ChangeCause cause) {
        requireDeleted("erased");
        ReasonScrubber erasure = journal.erase(link);
        // Blanked before the event is recorded, so that it has no target to put into its "before".
        FieldValues before = link.facts();
        AuditEvent.ERASABLE.forEach(field -> before.with(field, null));
        CountingSnapshot from = link.standing();
        link.blank();
        link.deleteReason = erasure.scrub(link.deleteReason);
        link.live(hasItsCode() ? link.life().enter(LinkState.DELETED, link.since) : link.life());
        journal.record(
                link, EventType.ERASED, cause.because(erasure.scrub(cause.reason())), before, from, new FieldValues());
    }

    void edit(ChangeCause cause, ValidatedEdit revision) {
        if (!link.state.isLive()) {
            throw Refusal.conflict("link-deleted", "The link " + link.code + " is deleted. Restore it first.");
        }
        boolean wasPinned = link.pinned;
        Instant oldStart = link.startsAt;
        record(EventType.EDITED, cause, () -> revision.applyTo(link, now));
        if (link.pinned != wasPinned || !Objects.equals(link.startsAt, oldStart)) {
            record(EventType.REACTIVATED, cause, () -> link.activate(now));
        }
    }

    /** Makes other tags of the link's tags, whatever its state. */
    void retag(ChangeCause cause, UnaryOperator<Tags> change) {
        record(
                EventType.EDITED,
                cause,
                () -> link.tags = change.apply(link.tags()).stored());
    }

    /** Counts requests that were served, and returns the link. */
    Link used(VisitDelta use) {
        boolean canSave = hasItsCode() && !isOverruled(use.at());
        if (use.hasVisits()) {
            countVisits(use);
        }
        boolean asked = use.asks() > 0 && !link.state.isLive();
        if (asked) {
            link.asks += use.asks();
            link.lastAskAt = later(link.lastAskAt, use.at());
        }
        if (canSave && (use.hasVisits() || asked)) {
            save(use);
        }
        return link;
    }

    /** Whether an administrator forced the release after the request came, and so in spite of it. */
    private boolean isOverruled(Instant requestedAt) {
        return link.state == LinkState.RELEASED && !requestedAt.isAfter(link.since) && journal.wasReleasedByForce(link);
    }

    private void countVisits(VisitDelta use) {
        boolean wasUsedUp = link.isUsedUp();
        record(EventType.USED_UP, ChangeCause.VISITOR, () -> {
            link.visits += use.people();
            link.botVisits += use.bots();
        });
        link.stoppedAt = link.isUsedUp() && !wasUsedUp && !link.blocked && !link.disabled ? use.at() : link.stoppedAt;
        link.lastVisitAt = later(link.lastVisitAt, use.at());
    }

    /** A request keeps a live link from being deleted, and a deleted link's code from being released. */
    private void save(VisitDelta use) {
        Deletion deletion = link.deletion();
        if (use.hasVisits() && deletion != null && deletion.wasForIdleness() && !link.isErased()) {
            // A node redirected the visitor before it knew that the job had taken the link for idle.
            restore(ChangeCause.VISITOR.because("It was visited before the job deleted it"));
            return;
        }
        boolean live = link.state.isLive();
        record(
                live ? EventType.REACTIVATED : EventType.DELETED,
                ChangeCause.VISITOR.because(
                        live
                                ? "It was visited"
                                : use.at().isAfter(link.since)
                                        ? "Its released code was asked for"
                                        : "It was asked for before its code was released"),
                () -> link.live(link.life().wanted(use.at())));
    }

    /** Runs the change, and records it if it changed any of the link's facts. */
    private void record(EventType type, ChangeCause cause, Runnable change) {
        record(type, cause, new FieldValues(), change);
    }

    private void record(EventType type, ChangeCause cause, FieldValues notes, Runnable change) {
        FieldValues before = link.facts();
        CountingSnapshot from = link.standing();
        change.run();
        journal.record(link, type, cause, before, from, notes);
    }

    private void requireDeleted(String done) {
        if (link.state.isLive()) {
            throw Refusal.conflict("link-not-deleted", "Only a deleted link can be " + done + ". Delete it first.");
        }
    }

    private Refusal reassigned() {
        return Refusal.conflict("code-reassigned", "The code " + link.code + " now belongs to another link.");
    }

    private static Instant later(@Nullable Instant known, Instant at) {
        return known != null && known.isAfter(at) ? known : at;
    }
}
