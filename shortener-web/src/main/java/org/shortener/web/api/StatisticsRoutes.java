package org.shortener.web.api;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import org.shortener.access.Caller;
import org.shortener.link.query.LinkQueryService;
import org.shortener.statistics.Dimension;
import org.shortener.statistics.StatisticsService;
import org.shortener.statistics.TimeWindow;
import org.shortener.statistics.VisitStatistics;
import org.shortener.visit.store.SingleVisit;
import org.shortener.web.json.JsonOut;
import org.shortener.web.json.QueryParameters;

/** Statistics, single visits and tags. */
@Path("")
@ApplicationScoped
public class StatisticsRoutes extends BaseRoutes {
    private static final Map<Dimension, String> FIELDS = new EnumMap<>(Map.of(
            Dimension.REFERRER,
            "referrers",
            Dimension.BROWSER,
            "browsers",
            Dimension.SYSTEM,
            "systems",
            Dimension.DEVICE,
            "devices",
            Dimension.COUNTRY,
            "countries"));

    enum Format {
        JSON,
        CSV
    }

    @Inject
    StatisticsService statistics;

    @Inject
    LinkQueryService links;

    @Inject
    Clock clock;

    @GET
    @Path("stats")
    public Response all() {
        Caller caller = caller();
        QueryParameters query = query("from", "to", "zone", "format", "tag", "owner", "domain");
        StatisticsService.Subject subject =
                new StatisticsService.Subject(query.text("owner"), query.text("domain"), query.text("tag"));
        return answer(query, statistics.of(caller, subject, window(query, clock)));
    }

    @GET
    @Path("tags")
    public Response tags() {
        return list(
                links.tags(caller(), listQuery().paging()),
                tag -> json -> json.text("name", tag.name())
                        .number("links", tag.links())
                        .number("visits", tag.visits().people())
                        .number("botVisits", tag.visits().bots()));
    }

    /** A date alone means the whole of that day, in the zone. */
    static TimeWindow window(QueryParameters query, Clock clock) {
        ZoneId zone = query.zone("zone");
        return TimeWindow.of(query.timeOrDay("from", zone, 0), query.timeOrDay("to", zone, 1), zone, clock.instant());
    }

    static Response answer(QueryParameters query, VisitStatistics figures) {
        if (query.constant("format", Format.class) == Format.CSV) {
            return file(figures.asCsv());
        }
        TimeWindow window = figures.window();
        return ok(json -> {
            json.text("from", window.from())
                    .text("to", window.to())
                    .text("zone", window.zone())
                    .text("step", window.step())
                    .number("visits", figures.visits())
                    .number("botVisits", figures.botVisits())
                    .number("importedVisits", figures.importedVisits())
                    .array(
                            "series",
                            figures.series(),
                            point -> each -> each.text("start", point.start().toInstant())
                                    .text("date", point.start().toLocalDate())
                                    .number("visits", point.visits())
                                    .number("botVisits", point.botVisits()));
            FIELDS.forEach((dimension, field) -> json.array(
                    field,
                    figures.by(dimension),
                    share -> each -> each.text("name", share.name()).number("visits", share.visits())));
        });
    }

    static JsonOut.Fields json(SingleVisit visit) {
        return json -> json.text("at", visit.at())
                .flag("bot", visit.bot())
                .text("referrer", visit.referrer())
                .text("agent", visit.agent())
                .text("country", visit.country());
    }
}
