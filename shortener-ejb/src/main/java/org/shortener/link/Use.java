package org.shortener.link;

import java.time.Instant;

/**
 * Requests for one link that have not been written yet.
 *
 * @param visits those that were redirected
 * @param asks those that got the expired page
 * @param at the time of the latest
 */
public record Use(long visits, long asks, Instant at) {
    public Use plus(Use other) {
        return new Use(visits + other.visits, asks + other.asks, at.isAfter(other.at) ? at : other.at);
    }
}
