/**
 * Codes, and the registry that is the last word on which link holds each one.
 */
@NullMarked
package org.shortener.code;

import org.jspecify.annotations.NullMarked;
