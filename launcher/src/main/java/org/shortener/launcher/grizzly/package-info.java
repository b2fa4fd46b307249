/**
 * Grizzly filters that run in the server's listener, ahead of the container. They extend classes of Payara's own class
 * loader, so {@code ListenerFilters} loads this package in a child of that one, and no other code may refer to it.
 */
@NullMarked
package org.shortener.launcher.grizzly;

import org.jspecify.annotations.NullMarked;
