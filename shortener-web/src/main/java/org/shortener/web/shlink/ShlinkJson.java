package org.shortener.web.shlink;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON shapes that several of Shlink's resources share. */
final class ShlinkJson {
    private ShlinkJson() {}

    record Pagination(int currentPage, long pagesCount, int itemsPerPage, int itemsInCurrentPage, long totalItems) {}

    record Paginated<T>(List<T> data, Pagination pagination) {}

    record VisitsSummary(long total, long nonBots, long bots) {
        static VisitsSummary of(long people, long bots) {
            return new VisitsSummary(people + bots, people, bots);
        }
    }

    /** With an offset in digits and no fraction, as PHP writes it. */
    static @Nullable String timestamp(@Nullable Instant time) {
        return time == null
                ? null
                : time.truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", "+00:00");
    }
}
