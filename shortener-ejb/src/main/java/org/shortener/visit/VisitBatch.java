package org.shortener.visit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The visits that share a transaction. It has each link once. */
record VisitBatch(List<LinkVisits> links) {
    private static final int MAX_LINKS = 1000;
    private static final int MAX_VISITS = 20_000;

    static List<VisitBatch> of(Collection<LinkVisits> links) {
        List<VisitBatch> batches = new ArrayList<>();
        int visits = 0;
        for (LinkVisits link : links) {
            for (LinkVisits part : link.split(MAX_VISITS)) {
                visits += part.seen.size();
                if (batches.isEmpty() || batches.getLast().links.size() == MAX_LINKS || visits > MAX_VISITS) {
                    batches.add(new VisitBatch(new ArrayList<>()));
                    visits = part.seen.size();
                }
                batches.getLast().links.add(part);
            }
        }
        return batches;
    }

    long size() {
        return links.stream().mapToLong(link -> link.seen.size()).sum();
    }

    long bytes() {
        return links.stream()
                .flatMap(link -> link.seen.stream())
                .mapToLong(seen -> seen.visit().bytes())
                .sum();
    }
}
