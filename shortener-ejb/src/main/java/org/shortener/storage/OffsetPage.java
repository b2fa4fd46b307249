package org.shortener.storage;

import java.util.List;

/**
 * A page that was asked for by its place, and how many items the whole list has.
 *
 * @param <T> the items
 */
public record OffsetPage<T>(List<T> items, long total) {}
