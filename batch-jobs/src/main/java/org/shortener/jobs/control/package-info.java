/**
 * What starts the jobs: the operator's service, and the timers.
 */
@NullMarked
package org.shortener.jobs.control;

import org.jspecify.annotations.NullMarked;
