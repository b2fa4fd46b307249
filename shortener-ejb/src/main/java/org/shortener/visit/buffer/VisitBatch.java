package org.shortener.visit.buffer;

import java.util.List;

/** The visits that share a transaction. It has each link once. */
record VisitBatch(List<LinkVisits> links) {

    long size() {
        return links.stream().mapToLong(link -> link.seen().size()).sum();
    }

    long bytes() {
        return links.stream()
                .flatMap(link -> link.seen().stream())
                .mapToLong(seen -> seen.visit().bytes())
                .sum();
    }
}
