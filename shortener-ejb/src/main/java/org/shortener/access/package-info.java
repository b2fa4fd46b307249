/**
 * Authorization: the caller, the roles and their permissions, and the client's address. Every service takes a caller
 * and checks it, so the API and the console cannot differ.
 */
@NullMarked
package org.shortener.access;

import org.jspecify.annotations.NullMarked;
