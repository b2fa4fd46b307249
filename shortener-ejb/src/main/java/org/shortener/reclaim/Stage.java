package org.shortener.reclaim;

import org.shortener.audit.EventType;
import org.shortener.link.Life;
import org.shortener.link.State;
import org.shortener.platform.Text;
import org.shortener.policy.Policy;

/** The steps of a run, in their order. Each moves the due links of one state to the next. */
public enum Stage {
    MARK_INACTIVE(State.ACTIVE, EventType.INACTIVATED),
    DELETE(State.INACTIVE, EventType.DELETED),
    RELEASE(State.DELETED, EventType.RELEASED);

    private final State from;
    private final EventType event;

    Stage(State from, EventType event) {
        this.from = from;
        this.event = event;
    }

    State from() {
        return from;
    }

    public EventType event() {
        return event;
    }

    /** The name under which a run counts this step. */
    public String count() {
        return Text.name(event);
    }

    String reason(Policy policy) {
        String span = Life.span(from, policy).inWords();
        return switch (this) {
            case MARK_INACTIVE -> "Not used for " + span;
            case DELETE -> "Still not used after a grace period of " + span;
            case RELEASE -> "Nobody asked for it in a quarantine of " + span;
        };
    }
}
