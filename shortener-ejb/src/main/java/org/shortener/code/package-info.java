/** Codes, and the registry that is the source of truth for which link holds each one. */
@NullMarked
package org.shortener.code;

import org.jspecify.annotations.NullMarked;
