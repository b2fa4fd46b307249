/**
 * Moving in and out: {@code table} reads rows from a file, {@code importing} makes links of them, and {@code export}
 * writes the links export and the backup.
 */
@NullMarked
package org.shortener.transfer;

import org.jspecify.annotations.NullMarked;
