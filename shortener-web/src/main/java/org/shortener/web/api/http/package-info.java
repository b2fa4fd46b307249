/**
 * What all REST resources share: authentication, bodies, query parameters, paging and problem responses.
 */
@NullMarked
package org.shortener.web.api.http;

import org.jspecify.annotations.NullMarked;
