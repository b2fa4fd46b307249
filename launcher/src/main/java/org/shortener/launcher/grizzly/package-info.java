/**
 * Filters that stand in the server's listener, ahead of the container. They extend classes of Payara's own class
 * loader, so Front loads this package beneath that one, and nothing else may name it.
 */
@NullMarked
package org.shortener.launcher.grizzly;

import org.jspecify.annotations.NullMarked;
