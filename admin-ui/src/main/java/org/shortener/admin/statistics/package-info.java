/**
 * The Statistics screen, and the charts and ranked panels that it shares with a link's own screen.
 */
@NullMarked
package org.shortener.admin.statistics;

import org.jspecify.annotations.NullMarked;
