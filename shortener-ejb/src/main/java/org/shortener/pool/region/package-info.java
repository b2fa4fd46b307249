/** Regions and their settings and counters. A region is the two characters that its codes begin with. */
@NullMarked
package org.shortener.pool.region;

import org.jspecify.annotations.NullMarked;
