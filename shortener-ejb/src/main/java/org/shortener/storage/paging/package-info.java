/**
 * Lists that are read a page at a time: the request, the page, and the builders of filtered queries. Paging by key
 * costs the same however large the table is.
 */
@NullMarked
package org.shortener.storage.paging;

import org.jspecify.annotations.NullMarked;
