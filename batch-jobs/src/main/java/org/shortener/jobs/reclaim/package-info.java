/**
 * The nightly job and its undo: when a run is due, the hold on an unusually large one, and the chunk steps.
 */
@NullMarked
package org.shortener.jobs.reclaim;

import org.jspecify.annotations.NullMarked;
