/**
 * Creating the links of an imported file, with the state and the visits that they had elsewhere.
 */
@NullMarked
package org.shortener.link.importing;

import org.jspecify.annotations.NullMarked;
