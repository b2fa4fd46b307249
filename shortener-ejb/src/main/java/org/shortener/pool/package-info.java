/**
 * Where generated codes come from. Each region has a strategy and a pool of ready codes. This package manages
 * regions as a whole, over its three parts: {@code region} has their settings, {@code refill} the pools, and
 * {@code generator} the strategies.
 */
@NullMarked
package org.shortener.pool;

import org.jspecify.annotations.NullMarked;
