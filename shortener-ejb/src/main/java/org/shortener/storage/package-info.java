/**
 * Transactions, the schema, the few statements that differ between MySQL and SQLite, and the counters that all
 * features share. Each feature has its own repositories, which run their queries through a {@code Tx}.
 */
@NullMarked
package org.shortener.storage;

import org.jspecify.annotations.NullMarked;
