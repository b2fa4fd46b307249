/**
 * The code generators, one for each strategy. What a generator returns is only a candidate: the registry decides
 * whether a link gets it.
 */
@NullMarked
package org.shortener.pool.generator;

import org.jspecify.annotations.NullMarked;
