package org.shortener.storage.paging;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;

/** Which page of a list is wanted: the one after a cursor, or the first. */
public record PageRequest(@Nullable String cursor, int limit) {
    public static final int DEFAULT_LIMIT = 50;
    public static final int MAX_LIMIT = 1000;

    public PageRequest {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw new Refusal(ErrorCode.INVALID_LIMIT, "The limit must be from 1 to 1,000.");
        }
    }

    public static PageRequest first(int limit) {
        return new PageRequest(null, limit);
    }

    /** The page of a short list that is all in memory. */
    public <T> CursorPage<T> of(List<T> all) {
        int from = cursor == null ? 0 : (int) Math.min(position(1)[0], all.size());
        return slice(all.subList(from, all.size()), last -> String.valueOf(from + limit), null);
    }

    /** The page of a list that is in the order of falling ids, given a way to read so many rows below an id. */
    public <T> CursorPage<T> byId(ToLongFunction<T> idOf, BiFunction<Long, Integer, List<T>> below) {
        return slice(
                below.apply(cursor == null ? Long.MAX_VALUE : position(1)[0], limit + 1),
                row -> String.valueOf(idOf.applyAsLong(row)),
                null);
    }

    /** The page of a list of names in their order, given a way to read so many after a name. */
    public CursorPage<String> byName(BiFunction<String, Integer, List<String>> after) {
        return slice(after.apply(cursor == null ? "" : cursor, limit + 1), name -> name, null);
    }

    /** Makes a page from up to {@code limit + 1} rows: one more than the limit means that there is a next page. */
    public <T> CursorPage<T> slice(List<T> rows, Function<T, String> cursorOf, @Nullable String otherwise) {
        return rows.size() > limit
                ? new CursorPage<>(List.copyOf(rows.subList(0, limit)), cursorOf.apply(rows.get(limit - 1)))
                : new CursorPage<>(rows, otherwise);
    }

    /** The numbers that the cursor is made of, which must be as many as the list's key has. */
    public long[] position(int length) {
        try {
            long[] numbers = Arrays.stream(String.valueOf(cursor).split("-", -1))
                    .mapToLong(Long::parseLong)
                    .toArray();
            if (numbers.length == length) {
                return numbers;
            }
        } catch (NumberFormatException e) {
            // Refused below.
        }
        throw new Refusal(ErrorCode.INVALID_CURSOR, "The cursor must be the \"next\" of an earlier page of this list.");
    }
}
