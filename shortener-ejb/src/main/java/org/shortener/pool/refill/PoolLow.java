package org.shortener.pool.refill;

import org.shortener.code.Region;

/**
 * The event that a pool has run low on this node, so that the nanny refills it at once and not at its next tick.
 */
public record PoolLow(Region region) {}
