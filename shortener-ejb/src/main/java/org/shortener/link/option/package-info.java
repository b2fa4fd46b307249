/**
 * A link's options: the one value that says when, how often and how it redirects. It goes whole from the request to the row,
 * the audit event, the cache and the export, so an option is declared once, in {@link org.shortener.link.option.LinkOptions}.
 */
@NullMarked
package org.shortener.link.option;

import org.jspecify.annotations.NullMarked;
