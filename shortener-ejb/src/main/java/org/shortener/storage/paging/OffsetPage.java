package org.shortener.storage.paging;

import java.util.List;

/**
 * A page that was asked for by its offset, and how many items the whole list has.
 *
 * @param <T> the items
 */
public record OffsetPage<T>(List<T> items, long total) {}
