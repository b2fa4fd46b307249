package org.shortener.visit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.link.Use;

/** What one flush has for one link. */
final class LinkVisits {
    final long linkId;
    final List<SeenVisit> seen = new ArrayList<>();

    /** Requests of which only the counts were kept. */
    @Nullable
    Use bare;

    LinkVisits(long linkId) {
        this.linkId = linkId;
    }

    void add(SeenVisit visit) {
        seen.add(visit);
    }

    void add(Use use) {
        bare = use;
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

    /** In parts of at most so many visits. */
    List<LinkVisits> split(int size) {
        if (seen.size() <= size) {
            return List.of(this);
        }
        List<LinkVisits> parts = new ArrayList<>();
        for (int from = 0; from < seen.size(); from += size) {
            LinkVisits part = new LinkVisits(linkId);
            part.bare = from == 0 ? bare : null;
            part.seen.addAll(seen.subList(from, Math.min(seen.size(), from + size)));
            parts.add(part);
        }
        return parts;
    }
}
