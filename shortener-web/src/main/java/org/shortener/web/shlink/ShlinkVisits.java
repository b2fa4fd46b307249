package org.shortener.web.shlink;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shortener.domain.Domains;
import org.shortener.link.LinkView;
import org.shortener.link.Visits;
import org.shortener.platform.Component;
import org.shortener.statistics.Statistics;
import org.shortener.storage.Counted;
import org.shortener.visit.SingleVisit;
import org.shortener.visit.VisitLog;
import org.shortener.web.json.JsonOut;

/** Visits. Their lists are of the single visits that are still kept, and their totals of all time. */
@Component
class ShlinkVisits {
    private final VisitLog log;
    private final Statistics statistics;
    private final Domains domains;

    @Inject
    ShlinkVisits(VisitLog log, Statistics statistics, Domains domains) {
        this.log = log;
        this.statistics = statistics;
        this.domains = domains;
    }

    JsonOut.Fields overview(Call call) {
        Visits all = statistics.allTime(call.caller);
        return json -> json.object(
                "visits",
                visits -> visits.object("nonOrphanVisits", Call.summary(all.people(), all.bots()))
                        .object("orphanVisits", Call.summary(0, 0)));
    }

    JsonOut.Fields ofLink(Call call, LinkView link) {
        return search(call, link.id(), null, null);
    }

    JsonOut.Fields ofAll(Call call, @Nullable String tag, @Nullable String domain) {
        return search(call, null, tag, Call.domain(domain, domains));
    }

    JsonOut.Fields none(Call call) {
        return call.page().list("visits", new Counted<>(List.of(), 0), ShlinkVisits::json);
    }

    private JsonOut.Fields search(Call call, @Nullable Long linkId, @Nullable String tag, @Nullable String domain) {
        Call.Page page = call.page();
        VisitLog.Search search = new VisitLog.Search(
                linkId, tag, domain, call.time("startDate"), call.time("endDate"), call.isSet("excludeBots"));
        return page.list("visits", log.search(call.caller, search, page.offset(), page.size()), ShlinkVisits::json);
    }

    private static JsonOut.Fields json(SingleVisit visit) {
        String country = visit.country();
        return json -> json.text("referer", requireNonNullElse(visit.referrer(), ""))
                .text("date", Call.stamp(visit.at()))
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
