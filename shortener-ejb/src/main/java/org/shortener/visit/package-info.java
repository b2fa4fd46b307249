/**
 * The redirect path: a cache of destinations, and a buffer of visits that is written in batches. A request that
 * hits the cache for an active link touches no database, transaction or EJB.
 */
@NullMarked
package org.shortener.visit;

import org.jspecify.annotations.NullMarked;
