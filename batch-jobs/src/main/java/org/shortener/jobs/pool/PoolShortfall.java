package org.shortener.jobs.pool;

import org.shortener.code.Region;

/** A number of codes that a region's pool lacks, small enough to add in one transaction. */
record PoolShortfall(Region region, int codes) {}
