package org.shortener.web.shlink;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shortener.domain.DomainResolver;
import org.shortener.link.VisitCounts;
import org.shortener.link.query.LinkView;
import org.shortener.platform.Component;
import org.shortener.statistics.StatisticsService;
import org.shortener.storage.paging.OffsetPage;
import org.shortener.visit.store.SingleVisit;
import org.shortener.visit.store.VisitQueryService;
import org.shortener.visit.store.VisitSearch;
import org.shortener.web.json.JsonOut;

/** Visits. Their lists are of the single visits that are still kept, and their totals of all time. */
@Component
class ShlinkVisits {
    private final VisitQueryService log;
    private final StatisticsService statistics;
    private final DomainResolver domains;

    @Inject
    ShlinkVisits(VisitQueryService log, StatisticsService statistics, DomainResolver domains) {
        this.log = log;
        this.statistics = statistics;
        this.domains = domains;
    }

    JsonOut.Fields overview(ShlinkRequest call) {
        VisitCounts all = statistics.allTime(call.caller);
        return json -> json.object(
                "visits",
                visits -> visits.object("nonOrphanVisits", ShlinkRequest.summary(all.people(), all.bots()))
                        .object("orphanVisits", ShlinkRequest.summary(0, 0)));
    }

    JsonOut.Fields ofLink(ShlinkRequest call, LinkView link) {
        return search(call, link.id(), null, null);
    }

    JsonOut.Fields ofAll(ShlinkRequest call, @Nullable String tag, @Nullable String domain) {
        return search(call, null, tag, ShlinkRequest.domain(domain, domains));
    }

    JsonOut.Fields none(ShlinkRequest call) {
        return call.page().list("visits", new OffsetPage<>(List.of(), 0), ShlinkVisits::json);
    }

    private JsonOut.Fields search(
            ShlinkRequest call, @Nullable Long linkId, @Nullable String tag, @Nullable String domain) {
        ShlinkRequest.Page page = call.page();
        VisitSearch search = new VisitSearch(
                linkId, tag, domain, call.time("startDate"), call.time("endDate"), call.isSet("excludeBots"));
        return page.list("visits", log.search(call.caller, search, page.offset(), page.size()), ShlinkVisits::json);
    }

    private static JsonOut.Fields json(SingleVisit visit) {
        String country = visit.country();
        return json -> json.text("referer", requireNonNullElse(visit.referrer(), ""))
                .text("date", ShlinkRequest.stamp(visit.at()))
                .text("userAgent", requireNonNullElse(visit.agent(), ""))
                .object(
                        "visitLocation",
                        country == null
                                ? null
                                : place -> place.text("countryCode", country)
                                        .text(
                                                "countryName",
                                                Locale.of("", country).getDisplayCountry(Locale.ENGLISH))
                                        .text("regionName", null)
                                        .text("cityName", null)
                                        .text("latitude", null)
                                        .text("longitude", null)
                                        .text("timezone", null)
                                        .flag("isEmpty", false))
                .flag("potentialBot", visit.bot())
                .text("visitedUrl", null)
                .text("redirectUrl", null);
    }
}
