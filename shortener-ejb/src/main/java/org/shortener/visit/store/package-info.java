/**
 * Stored visits: the list of single visits, and moving a link's rollups when it gets another owner or other tags.
 */
@NullMarked
package org.shortener.visit.store;

import org.jspecify.annotations.NullMarked;
