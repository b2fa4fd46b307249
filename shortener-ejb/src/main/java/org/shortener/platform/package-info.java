/**
 * The infrastructure of every feature: the clock, the settings, the data source and the metrics as the server provides
 * them, the exception by which a service refuses a request, and small functions on text.
 */
@NullMarked
package org.shortener.platform;

import org.jspecify.annotations.NullMarked;
