/**
 * The Domains screen.
 */
@NullMarked
package org.shortener.admin.domain;

import org.jspecify.annotations.NullMarked;
