/**
 * One running copy of the product: its start, its timers, its health and its orderly end.
 */
@NullMarked
package org.shortener.node;

import org.jspecify.annotations.NullMarked;
