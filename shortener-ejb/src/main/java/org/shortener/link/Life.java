package org.shortener.link;

import static org.shortener.link.State.ACTIVE;
import static org.shortener.link.State.DELETED;
import static org.shortener.link.State.INACTIVE;
import static org.shortener.link.State.RELEASED;

import java.time.Instant;
import java.util.Optional;
import org.shortener.policy.Policy;
import org.shortener.settings.Span;

/**
 * The life cycle.
 *
 * <pre>
 *            idle span              grace span             quarantine span
 *   ACTIVE ------------> INACTIVE ------------> DELETED ------------------> RELEASED
 *      ^  <-- a visit ------'                    |  ^  <---- a request -------'  |
 *      '------------------ restore --------------'--+----------------------------'
 * </pre>
 *
 * @param since when the present span began: the last use, the marking, or the last request after the delete
 * @param pinned the job neither marks nor deletes the link
 * @param keepsCode the job never releases the link's code
 */
public record Life(State state, Instant since, boolean pinned, boolean keepsCode) {
    /** The span that the job waits out in a state. */
    public static Span span(State state, Policy policy) {
        return switch (state) {
            case ACTIVE -> policy.idle();
            case INACTIVE -> policy.grace();
            case DELETED -> policy.quarantine();
            case RELEASED -> Span.NEVER;
        };
    }

    /** Whether the job leaves the link alone in its present state. */
    boolean isExempt() {
        return state.isLive() ? pinned : keepsCode;
    }

    boolean isDue(Policy policy, Instant now) {
        return !isExempt() && span(state, policy).hasPassed(since, now);
    }

    /** The job's step. The next span starts now, however late the job is. */
    Life advanced(Instant now) {
        return enter(
                switch (state) {
                    case ACTIVE -> INACTIVE;
                    case INACTIVE -> DELETED;
                    case DELETED, RELEASED -> RELEASED;
                },
                now);
    }

    /** Somebody wants the link: a live one is active again, and a dead one begins its quarantine anew. */
    Life wanted(Instant at) {
        return enter(state.isLive() ? ACTIVE : DELETED, at.isAfter(since) ? at : since);
    }

    Life enter(State next, Instant now) {
        return new Life(next, now, pinned, keepsCode);
    }

    /** When the job will delete the link if nobody uses it, at the earliest. */
    Optional<Instant> deletesAt(Policy policy, Instant now) {
        if (!state.isLive() || pinned) {
            return Optional.empty();
        }
        Optional<Instant> marked = state == INACTIVE
                ? Optional.of(since)
                : policy.idle().endFrom(since).map(due -> due.isBefore(now) ? now : due);
        return marked.flatMap(policy.grace()::endFrom);
    }

    /** When a deleted link's quarantine ends if nobody asks for it. */
    Optional<Instant> quarantineEndsAt(Policy policy) {
        return state == DELETED ? policy.quarantine().endFrom(since) : Optional.empty();
    }
}
