/**
 * What the steps of all jobs share: the base classes of readers and writers, the listeners, and the context of a run.
 */
@NullMarked
package org.shortener.jobs.step;

import org.jspecify.annotations.NullMarked;
