/**
 * Reading links: one by its id or code, lists, searches and QR codes.
 */
@NullMarked
package org.shortener.link.query;

import org.jspecify.annotations.NullMarked;
