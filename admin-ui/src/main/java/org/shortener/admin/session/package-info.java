/** Signing in through Jakarta Security, and the access filter that every request to the console passes. */
@NullMarked
package org.shortener.admin.session;

import org.jspecify.annotations.NullMarked;
