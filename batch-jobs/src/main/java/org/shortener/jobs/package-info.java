/**
 * What all jobs share: the runner that starts and ends their runs, their history, the lease that keeps each single
 * across nodes, and the base classes of their chunk steps. The Batch repository is not relied on: runs are kept in our
 * own table, and every job is safe to run again.
 */
@NullMarked
package org.shortener.jobs;

import org.jspecify.annotations.NullMarked;
