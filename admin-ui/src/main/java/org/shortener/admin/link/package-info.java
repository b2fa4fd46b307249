/**
 * The screens for links: the list, one link, and the deleted ones.
 */
@NullMarked
package org.shortener.admin.link;

import org.jspecify.annotations.NullMarked;
