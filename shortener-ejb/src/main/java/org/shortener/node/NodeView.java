package org.shortener.node;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;

/**
 * A node as it last reported itself.
 *
 * @param cacheLag how long before that it last had every change of the other nodes
 * @param silent whether it has missed several heartbeats
 */
public record NodeView(
        int machineId, String region, String version, Instant lastHeartbeat, Duration cacheLag, boolean silent)
        implements Serializable {}
