/**
 * The data folder, and the connection pool for SQLite or MySQL. With several MySQL hosts, the pool follows the primary
 * of their replication group through a failover.
 */
@NullMarked
package org.shortener.launcher.database;

import org.jspecify.annotations.NullMarked;
