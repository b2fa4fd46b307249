/**
 * The Pools screen.
 */
@NullMarked
package org.shortener.admin.pool;

import org.jspecify.annotations.NullMarked;
