package org.shortener.storage;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement and its arguments. Values always travel as arguments: an instant as its milliseconds, a constant as its
 * name, and a collection as a list in place of its one question mark.
 */
record SqlStatement(String text, List<@Nullable Object> arguments) {
    static SqlStatement of(String text, @Nullable Object... values) {
        List<@Nullable Object> arguments = new ArrayList<>();
        StringBuilder expanded = new StringBuilder(text.length());
        int from = 0;
        for (Object value : values) {
            int mark = text.indexOf('?', from);
            expanded.append(text, from, mark);
            from = mark + 1;
            if (value instanceof Collection<?> items) {
                expanded.append(items.isEmpty() ? "NULL" : marks(items.size()));
                items.forEach(item -> arguments.add(stored(item)));
            } else {
                expanded.append('?');
                arguments.add(stored(value));
            }
        }
        return new SqlStatement(expanded.append(text, from, text.length()).toString(), arguments);
    }

    /** One INSERT for many rows. */
    static SqlStatement insert(String head, List<? extends List<? extends @Nullable Object>> rows, String tail) {
        List<@Nullable Object> arguments = new ArrayList<>();
        rows.forEach(row -> row.forEach(value -> arguments.add(stored(value))));
        String tuple = "(" + marks(rows.getFirst().size()) + ")";
        return new SqlStatement(head + " VALUES " + tuple + ("," + tuple).repeat(rows.size() - 1) + tail, arguments);
    }

    void bind(PreparedStatement statement) throws SQLException {
        for (int i = 0; i < arguments.size(); i++) {
            switch (arguments.get(i)) {
                case null -> statement.setNull(i + 1, Types.VARCHAR);
                case Long number -> statement.setLong(i + 1, number);
                case Integer number -> statement.setInt(i + 1, number);
                case String string -> statement.setString(i + 1, string);
                case Object other -> statement.setObject(i + 1, other);
            }
        }
    }

    private static String marks(int count) {
        return "?" + ",?".repeat(count - 1);
    }

    private static @Nullable Object stored(@Nullable Object value) {
        return switch (value) {
            case null -> null;
            case Instant instant -> instant.toEpochMilli();
            case Enum<?> constant -> constant.name();
            default -> value;
        };
    }
}
