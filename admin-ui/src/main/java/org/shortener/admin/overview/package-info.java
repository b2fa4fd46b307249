/**
 * The first screen: is all well?
 */
@NullMarked
package org.shortener.admin.overview;

import org.jspecify.annotations.NullMarked;
