package org.shortener.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Reads the current row of a result.
 *
 * @param <T> what a row becomes
 */
@FunctionalInterface
public interface RowMapper<T> {
    RowMapper<Long> LONG = row -> row.getLong(1);
    RowMapper<String> TEXT = row -> row.getString(1);

    T read(ResultSet row) throws SQLException;

    static @Nullable Long optionalLong(ResultSet row, int column) throws SQLException {
        long value = row.getLong(column);
        return row.wasNull() ? null : value;
    }

    static @Nullable Instant optionalTime(ResultSet row, int column) throws SQLException {
        Long millis = optionalLong(row, column);
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
