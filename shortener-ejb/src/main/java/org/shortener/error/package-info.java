/** The catalogue of error codes. The launcher and the server share this package, so it needs only the JDK. */
@NullMarked
package org.shortener.error;

import org.jspecify.annotations.NullMarked;
