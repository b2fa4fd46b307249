/**
 * The commands that use a running server through its REST API, and their HTTP client.
 */
@NullMarked
package org.shortener.launcher.client;

import org.jspecify.annotations.NullMarked;
