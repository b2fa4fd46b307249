/**
 * The redirect path. A request that hits the cache for an active link touches no database, transaction or EJB.
 */
@NullMarked
package org.shortener.visit.redirect;

import org.jspecify.annotations.NullMarked;
