/**
 * The services and timers that list, start, stop and undo jobs. They know a job only by its definition.
 */
@NullMarked
package org.shortener.jobs.control;

import org.jspecify.annotations.NullMarked;
