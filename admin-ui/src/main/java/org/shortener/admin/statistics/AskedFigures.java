package org.shortener.admin.statistics;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.ZoneId;
import org.shortener.access.Caller;
import org.shortener.admin.Query;
import org.shortener.statistics.Figures;
import org.shortener.statistics.Statistics;
import org.shortener.statistics.Window;

/** The statistics that a screen's address asks for. */
@ApplicationScoped
public class AskedFigures {
    @Inject
    Statistics statistics;

    @Inject
    Clock clock;

    /** The address has a link's id, or else a tag, an owner, a domain or none; and dates, or else a number of days. */
    public Figures of(Caller caller, Query query, ZoneId zone) {
        Window window = query.hasAny("from", "to")
                ? Window.of(query.startOfDay("from", zone), query.endOfDay("to", zone), zone, clock.instant())
                : Window.lastDays(query.days(), zone, clock.instant());
        Long link = query.id("id");
        return link != null
                ? statistics.ofLink(caller, link, window)
                : statistics.of(
                        caller,
                        new Statistics.Subject(query.get("owner"), query.get("domain"), query.get("tag")),
                        window);
    }
}
