package org.shortener.visit.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Which visits a search is for. What is null does not filter. */
public record VisitSearch(
        @Nullable Long linkId,
        @Nullable String tag,
        @Nullable String domain,
        @Nullable Instant from,
        @Nullable Instant to,
        boolean onlyPeople) {
    boolean matches(SingleVisit visit) {
        return (from == null || !visit.at().isBefore(from))
                && (to == null || !visit.at().isAfter(to))
                && !(onlyPeople && visit.bot());
    }
}
