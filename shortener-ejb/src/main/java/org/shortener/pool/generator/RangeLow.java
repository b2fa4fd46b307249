package org.shortener.pool.generator;

import org.shortener.code.Region;

/** The event that this node has under half a range of the region's numbers left. */
public record RangeLow(Region region) {}
