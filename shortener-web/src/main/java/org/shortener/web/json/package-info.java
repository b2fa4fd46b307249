/**
 * JSON and queries as all of the HTTP interfaces read and write them: within limits, and with errors that name the
 * field.
 */
@NullMarked
package org.shortener.web.json;

import org.jspecify.annotations.NullMarked;
