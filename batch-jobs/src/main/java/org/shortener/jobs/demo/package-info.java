/**
 * The demo's history. It is made by driving the real services and jobs while the clock runs through the past year,
 * so it holds nothing that the product could not have done.
 */
@NullMarked
package org.shortener.jobs.demo;

import org.jspecify.annotations.NullMarked;
