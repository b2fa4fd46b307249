/** Password hashes. This package needs nothing but the JDK, because the launcher resets a password with it. */
@NullMarked
package org.shortener.password;

import org.jspecify.annotations.NullMarked;
