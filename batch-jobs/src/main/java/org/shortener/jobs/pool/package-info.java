/**
 * The nanny: checks every pool on a timer, and fills those that are low.
 */
@NullMarked
package org.shortener.jobs.pool;

import org.jspecify.annotations.NullMarked;
