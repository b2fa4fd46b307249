/**
 * The links export as CSV, and the backup of the embedded database.
 */
@NullMarked
package org.shortener.transfer.export;

import org.jspecify.annotations.NullMarked;
