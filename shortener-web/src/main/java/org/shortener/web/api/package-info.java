/**
 * The REST API. A resource takes a request record, calls one service with the caller, and returns a response record;
 * it decides nothing. The build generates {@code openapi.json} from the resources and their records.
 */
@NullMarked
package org.shortener.web.api;

import org.jspecify.annotations.NullMarked;
