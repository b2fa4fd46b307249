/**
 * Regions, and where their codes come from. Each region has a strategy and a table of ready codes. Whatever a
 * strategy offers is only a hint: the registry decides.
 */
@NullMarked
package org.shortener.pool;

import org.jspecify.annotations.NullMarked;
