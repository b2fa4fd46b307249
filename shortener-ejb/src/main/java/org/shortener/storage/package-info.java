/**
 * Transactions, the schema and the few statements that differ between MySQL and SQLite, and three small mechanisms
 * that the features share: kept counts, lists paged by key, and the feed of changes that keeps every node's caches
 * right.
 */
@NullMarked
package org.shortener.storage;

import org.jspecify.annotations.NullMarked;
