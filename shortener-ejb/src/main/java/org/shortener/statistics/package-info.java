/**
 * Visits added up by the quarter hour, for each link and for each scope that it is in, and the service that reads
 * them. A rollup names a bounded number of referrers, browsers and so on, so no visitor can make it grow.
 */
@NullMarked
package org.shortener.statistics;

import org.jspecify.annotations.NullMarked;
