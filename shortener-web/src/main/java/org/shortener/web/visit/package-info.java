/**
 * Following a short link, and the pages for a link that leads nowhere.
 */
@NullMarked
package org.shortener.web.visit;

import org.jspecify.annotations.NullMarked;
