/**
 * Visitors and their visits. {@code redirect} answers a visitor, {@code buffer} writes the visit later, {@code detail} parses
 * its headers, and {@code store} keeps it.
 */
@NullMarked
package org.shortener.visit;

import org.jspecify.annotations.NullMarked;
