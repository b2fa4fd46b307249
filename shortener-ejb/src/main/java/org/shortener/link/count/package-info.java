/**
 * Counters of links and visits for each scope. They are updated with every change, so no screen counts a table.
 */
@NullMarked
package org.shortener.link.count;

import org.jspecify.annotations.NullMarked;
