/**
 * The REST API. A resource reads the request, calls one service with the caller, and writes the answer; it decides
 * nothing. The routes are described in {@code openapi.json} beside these classes.
 */
@NullMarked
package org.shortener.web.api;

import org.jspecify.annotations.NullMarked;
