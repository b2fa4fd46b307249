/**
 * The REST resources for links and their statistics, with the single and the bulk create.
 */
@NullMarked
package org.shortener.web.api.link;

import org.jspecify.annotations.NullMarked;
