package org.shortener.reclaim;

import org.shortener.audit.EventType;
import org.shortener.link.LinkLifeCycle;
import org.shortener.link.LinkState;
import org.shortener.platform.Text;
import org.shortener.policy.ReclamationPolicy;

/** The steps of a run, in their order. Each moves the due links of one state to the next. */
public enum ReclamationStage {
    MARK_INACTIVE(LinkState.ACTIVE, EventType.INACTIVATED),
    DELETE(LinkState.INACTIVE, EventType.DELETED),
    RELEASE(LinkState.DELETED, EventType.RELEASED);

    private final LinkState from;
    private final EventType event;

    ReclamationStage(LinkState from, EventType event) {
        this.from = from;
        this.event = event;
    }

    LinkState from() {
        return from;
    }

    public EventType event() {
        return event;
    }

    /** The name under which a run counts this step. */
    public String count() {
        return Text.name(event);
    }

    String reason(ReclamationPolicy policy) {
        String span = LinkLifeCycle.span(from, policy).inWords();
        return switch (this) {
            case MARK_INACTIVE -> "Not used for " + span;
            case DELETE -> "Still not used after a grace period of " + span;
            case RELEASE -> "Nobody asked for it in a quarantine of " + span;
        };
    }
}
