/**
 * Each region's pool of ready codes and its refill: the pool's table, the queue of released codes, and the level
 * over time.
 */
@NullMarked
package org.shortener.pool.refill;

import org.jspecify.annotations.NullMarked;
