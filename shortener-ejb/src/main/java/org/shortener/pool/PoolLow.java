package org.shortener.pool;

import org.shortener.code.Region;

/** Fired on a node that sees a pool run low, so that the nanny looks at once and not at its next tick. */
public record PoolLow(Region region) {}
