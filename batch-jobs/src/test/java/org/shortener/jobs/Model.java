package org.shortener.jobs;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shortener.link.LinkState;
import org.shortener.link.VisitOutcome;

/** The life cycle written a second time, as plainly as it can be, with the default policy. */
final class Model {
    static final class Entry {
        final long id;
        final String code;
        final boolean custom;
        String url;
        LinkState state = LinkState.ACTIVE;
        Instant since;
        boolean pinned;
        long visits;

        Entry(long id, String code, String url, boolean custom, Instant now) {
            this.id = id;
            this.code = code;
            this.url = url;
            this.custom = custom;
            pinned = custom;
            since = now;
        }

        boolean isLive() {
            return state == LinkState.ACTIVE || state == LinkState.INACTIVE;
        }

        void enter(LinkState next, Instant now) {
            state = next;
            since = now;
        }
    }

    /** What a code did at an instant. */
    record Moment(String code, Instant at, long linkId, String url, VisitOutcome outcome) {}

    final List<Entry> links = new ArrayList<>();
    final Map<String, Entry> holders = new LinkedHashMap<>();

    boolean isFree(String code) {
        return !holders.containsKey(code) || holders.get(code).state == LinkState.RELEASED;
    }

    boolean hasItsCode(Entry link) {
        return holders.get(link.code).id == link.id;
    }

    void add(Entry link) {
        links.add(link);
        holders.put(link.code, link);
    }

    void visit(String code, Instant now) {
        Entry link = holders.get(code);
        link.visits += link.isLive() ? 1 : 0;
        link.enter(link.isLive() ? LinkState.ACTIVE : LinkState.DELETED, now);
    }

    Map<String, Long> reclaim(Instant now) {
        Map<String, Long> counts = new HashMap<>(Map.of("inactivated", 0L, "deleted", 0L, "released", 0L));
        for (Entry link : links) {
            if (link.state == LinkState.ACTIVE && !link.pinned && passed(link, 3, now)) {
                link.enter(LinkState.INACTIVE, now);
                counts.merge("inactivated", 1L, Long::sum);
            } else if (link.state == LinkState.INACTIVE && passed(link, 1, now)) {
                link.enter(LinkState.DELETED, now);
                counts.merge("deleted", 1L, Long::sum);
            } else if (link.state == LinkState.DELETED && !link.custom && passed(link, 6, now)) {
                link.enter(LinkState.RELEASED, now);
                counts.merge("released", 1L, Long::sum);
            }
        }
        return counts;
    }

    Moment moment(String code, Instant now) {
        Entry link = holders.get(code);
        return new Moment(code, now, link.id, link.url, link.isLive() ? VisitOutcome.REDIRECTS : VisitOutcome.DELETED);
    }

    private static boolean passed(Entry link, int months, Instant now) {
        return !link.since
                .atOffset(ZoneOffset.UTC)
                .plusMonths(months)
                .toInstant()
                .isAfter(now);
    }
}
