/**
 * The public page on which a visitor reports a link.
 */
@NullMarked
package org.shortener.web.abuse;

import org.jspecify.annotations.NullMarked;
