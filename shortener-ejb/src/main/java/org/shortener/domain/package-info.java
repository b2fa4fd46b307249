/**
 * The hosts under which short links live. The default domain is a fixed row whose name follows the base URL, so
 * changing that setting orphans no link.
 */
@NullMarked
package org.shortener.domain;

import org.jspecify.annotations.NullMarked;
