/** One running copy of the product: its startup, its timers, its heartbeat and its graceful shutdown. */
@NullMarked
package org.shortener.node;

import org.jspecify.annotations.NullMarked;
