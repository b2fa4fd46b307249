/**
 * The interfaces through which the launcher answers cached redirects and single creates, and refuses requests, ahead of
 * the container. The launcher and the server share this package, so it needs only the JDK. On a server with no launcher
 * nobody calls it, and the container answers everything.
 */
@NullMarked
package org.shortener.front;

import org.jspecify.annotations.NullMarked;
