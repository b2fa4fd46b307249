/** The Overview screen, which is the console's dashboard. */
@NullMarked
package org.shortener.admin.overview;

import org.jspecify.annotations.NullMarked;
