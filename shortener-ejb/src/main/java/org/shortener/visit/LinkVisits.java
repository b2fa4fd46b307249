package org.shortener.visit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.link.Use;

/**
 * What one batch has for one link.
 *
 * @param bare requests of which only the counts were kept
 */
record LinkVisits(long linkId, @Nullable Use bare, List<SeenVisit> seen) {
    LinkVisits(long linkId, @Nullable Use bare) {
        this(linkId, bare, new ArrayList<>());
    }

    /** What the link's own counts still lack. */
    Optional<Use> uncounted() {
        Use sum = bare;
        for (SeenVisit visit : seen) {
            if (visit.visit().counted() == null) {
                Use one = Use.visit(visit.isBot(), visit.at());
                sum = sum == null ? one : sum.plus(one);
            }
        }
        return Optional.ofNullable(sum);
    }
}
