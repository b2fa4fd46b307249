/** In-memory caches of database rows, and the change feed that invalidates them on every node. */
@NullMarked
package org.shortener.storage.cache;

import org.jspecify.annotations.NullMarked;
