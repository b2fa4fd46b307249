/**
 * JSON for all of the HTTP interfaces. A body is parsed within limits into a {@code JsonDocument}, which
 * {@code JsonBinder} binds to a record, with errors that name the field.
 */
@NullMarked
package org.shortener.web.json;

import org.jspecify.annotations.NullMarked;
