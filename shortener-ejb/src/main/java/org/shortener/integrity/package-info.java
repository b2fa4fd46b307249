/**
 * Checks the product's promises on live data. Each check reads without locks first, and checks its suspects again
 * under their locks, so a change that was under way is never reported.
 */
@NullMarked
package org.shortener.integrity;

import org.jspecify.annotations.NullMarked;
