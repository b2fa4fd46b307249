/**
 * The repositories of links and of their tags.
 */
@NullMarked
package org.shortener.link.store;

import org.jspecify.annotations.NullMarked;
