/**
 * Who is calling, and what each role may do. Every service takes a caller and checks it, so the API and the console
 * cannot differ.
 */
@NullMarked
package org.shortener.access;

import org.jspecify.annotations.NullMarked;
