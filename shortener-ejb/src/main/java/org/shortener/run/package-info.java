/**
 * The history of job runs, their problems, and the leases that keep a job single across nodes. The jobs themselves
 * are in {@code batch-jobs}. The Batch repository is not relied on: runs are kept in our own tables, and every job is
 * safe to run again.
 */
@NullMarked
package org.shortener.run;

import org.jspecify.annotations.NullMarked;
