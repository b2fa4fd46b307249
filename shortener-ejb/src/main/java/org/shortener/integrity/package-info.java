/**
 * Checks the product's promises on live data. Each check reads without locks first, and looks again under the locks
 * at whatever seems wrong, so a change that was under way is never reported.
 */
@NullMarked
package org.shortener.integrity;

import org.jspecify.annotations.NullMarked;
