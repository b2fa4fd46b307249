package org.shortener.pool;

import org.shortener.code.Region;

/** Fired on a node that has under half a range of the region's numbers left. */
public record RangeLow(Region region) {}
