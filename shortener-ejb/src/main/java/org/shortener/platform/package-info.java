/**
 * What every feature stands on: the clock, the settings, the data source and the metrics as the server provides
 * them, and the way in which a service says no.
 */
@NullMarked
package org.shortener.platform;

import org.jspecify.annotations.NullMarked;
