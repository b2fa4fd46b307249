/**
 * The commands for backup, restore and a lost password. Only the backup goes through the API; the others open the
 * database themselves.
 */
@NullMarked
package org.shortener.launcher.recovery;

import org.jspecify.annotations.NullMarked;
