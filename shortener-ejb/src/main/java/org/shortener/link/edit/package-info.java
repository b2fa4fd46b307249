/**
 * Changing links. Every change after the create goes through {@link org.shortener.link.edit.LinkEditor}, which locks the link
 * and writes its audit event.
 */
@NullMarked
package org.shortener.link.edit;

import org.jspecify.annotations.NullMarked;
