/**
 * The one catalogue of settings, and the values that they hold. This package needs nothing but the JDK, because the
 * launcher checks the settings with it before any server code is loaded.
 */
@NullMarked
package org.shortener.settings;

import org.jspecify.annotations.NullMarked;
