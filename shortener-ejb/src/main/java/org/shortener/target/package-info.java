/**
 * Where a link leads. A target is parsed only to judge it, as a browser would under the WHATWG URL Standard; what
 * is stored and sent is what was typed. The server never fetches one.
 */
@NullMarked
package org.shortener.target;

import org.jspecify.annotations.NullMarked;
