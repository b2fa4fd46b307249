/**
 * One running copy of the product: its start, its timers, its place in the list of nodes and its orderly end.
 */
@NullMarked
package org.shortener.node;

import org.jspecify.annotations.NullMarked;
