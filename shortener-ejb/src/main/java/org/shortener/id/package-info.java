/**
 * Snowflake ids: unique across nodes without a shared counter, and in order of time. Each node leases its machine
 * id from the database.
 */
@NullMarked
package org.shortener.id;

import org.jspecify.annotations.NullMarked;
