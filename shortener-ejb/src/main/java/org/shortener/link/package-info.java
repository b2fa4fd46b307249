/**
 * The model of a link. A link is a row that outlives its hold on a code, so a reused code inherits nothing. The packages
 * below this one create, edit, query and count links, and {@code store} has their statements.
 */
@NullMarked
package org.shortener.link;

import org.jspecify.annotations.NullMarked;
