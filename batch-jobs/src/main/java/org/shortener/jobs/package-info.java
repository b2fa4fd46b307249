/**
 * What a job is. Each has one {@code JobDefinition}, in a package of its own with its readers, processors and
 * writers, and a job XML in {@code META-INF/batch-jobs}.
 */
@NullMarked
package org.shortener.jobs;

import org.jspecify.annotations.NullMarked;
