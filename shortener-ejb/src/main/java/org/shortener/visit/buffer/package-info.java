/**
 * The write-behind buffer of visits: bounded, and written in batches, so that no visitor waits for the database.
 */
@NullMarked
package org.shortener.visit.buffer;

import org.jspecify.annotations.NullMarked;
