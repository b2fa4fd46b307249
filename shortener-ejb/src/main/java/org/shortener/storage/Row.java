package org.shortener.storage;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * Reads the current row of a result.
 *
 * @param <T> what a row becomes
 */
@FunctionalInterface
public interface Row<T> {
    Row<Long> LONG = row -> row.getLong(1);
    Row<String> TEXT = row -> row.getString(1);

    T read(ResultSet row) throws SQLException;
}
