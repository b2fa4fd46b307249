/**
 * The public home page, where anybody who may can shorten a link.
 */
@NullMarked
package org.shortener.web.link;

import org.jspecify.annotations.NullMarked;
