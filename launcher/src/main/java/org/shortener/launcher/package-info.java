/**
 * The {@code shortener} command. It holds no rule of the product: it checks the settings, boots Payara Micro in its
 * own process, and talks to a running server. No other module knows Payara.
 */
@NullMarked
package org.shortener.launcher;

import org.jspecify.annotations.NullMarked;
