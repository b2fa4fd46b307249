package org.shortener.integrity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check found in one stretch of a table.
 *
 * @param checked how many rows it read
 * @param suspects the rows that seemed wrong, to be confirmed under their locks
 * @param next where to read on, or null at the end
 * @param <K> the key of a row
 */
public record CheckResult<K>(
        int checked, List<K> suspects, @Nullable K next) {}
