/**
 * Links and their life. A link is a row of its own that outlives its hold on a code, so a reused code inherits
 * nothing. {@link org.shortener.link.LinkLifeCycle} has the rules of the life cycle, {@link org.shortener.link.CreateQueue}
 * makes links, and every later change goes through {@link org.shortener.link.LinkEditor}, which writes its event.
 */
@NullMarked
package org.shortener.link;

import org.jspecify.annotations.NullMarked;
