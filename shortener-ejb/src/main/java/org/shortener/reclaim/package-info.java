/**
 * The rules of the nightly job and of its undo: which links are due, and the step that each takes. The jobs in {@code
 * batch-jobs} only call this in chunks.
 */
@NullMarked
package org.shortener.reclaim;

import org.jspecify.annotations.NullMarked;
