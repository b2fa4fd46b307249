package org.shortener.link;

import java.time.Instant;

/**
 * Requests for one link that have not been written yet.
 *
 * @param people the people who were redirected
 * @param bots the bots and scripts that were
 * @param asks the requests that got the expired page
 * @param at the time of the latest
 */
public record VisitDelta(long people, long bots, long asks, Instant at) {
    public static VisitDelta visit(boolean bot, Instant at) {
        return new VisitDelta(bot ? 0 : 1, bot ? 1 : 0, 0, at);
    }

    public static VisitDelta ask(Instant at) {
        return new VisitDelta(0, 0, 1, at);
    }

    public VisitDelta plus(VisitDelta other) {
        return new VisitDelta(
                people + other.people, bots + other.bots, asks + other.asks, at.isAfter(other.at) ? at : other.at);
    }

    public boolean hasVisits() {
        return people + bots > 0;
    }
}
