/**
 * Starts runs on the Batch runtime, commits their chunks under their leases, and ends them.
 */
@NullMarked
package org.shortener.jobs.runner;

import org.jspecify.annotations.NullMarked;
