/**
 * The job that checks the promises on live data: the pools, then the links, then the registry.
 */
@NullMarked
package org.shortener.jobs.integrity;

import org.jspecify.annotations.NullMarked;
