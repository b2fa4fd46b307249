/**
 * What all screens of the console share: the viewer, the base of a screen's bean, and charts. A screen calls the
 * services with the viewer as the caller, and they decide what is allowed; a page hides a button only to be
 * helpful.
 */
@NullMarked
package org.shortener.admin;

import org.jspecify.annotations.NullMarked;
