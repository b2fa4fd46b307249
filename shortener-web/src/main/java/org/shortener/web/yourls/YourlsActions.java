package org.shortener.web.yourls;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.shortener.access.Caller;
import org.shortener.error.ErrorCode;
import org.shortener.link.Link;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.query.LinkQueryService;
import org.shortener.link.query.LinkSearchService;
import org.shortener.link.query.LinkView;
import org.shortener.link.store.LinkSearchQuery;
import org.shortener.platform.Component;
import org.shortener.platform.ProductInfo;
import org.shortener.platform.Refusal;
import org.shortener.platform.TypedText;
import org.shortener.statistics.StatisticsService;
import org.shortener.storage.paging.PageRequest;
import org.shortener.web.FormData;

/** The six actions. */
@Component
class YourlsActions {
    /** The release whose API this is. Clients compare the number, so it cannot be our own. */
    private static final String VERSION = "1.10.4";

    private static final String NOT_SIMPLE = "Statistics need the format json or xml.";
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final LinkCreationService creation;
    private final LinkQueryService links;
    private final LinkSearchService search;
    private final StatisticsService statistics;

    @Inject
    YourlsActions(
            LinkCreationService creation,
            LinkQueryService links,
            LinkSearchService search,
            StatisticsService statistics) {
        this.creation = creation;
        this.links = links;
        this.search = search;
        this.statistics = statistics;
    }

    YourlsReply run(Caller caller, FormData form) {
        return switch (form.text("action")) {
            case "shorturl" -> shorten(caller, form);
            case "expand" -> expand(find(caller, form));
            case "url-stats" ->
                YourlsReply.success(NOT_SIMPLE, new YourlsReply.Fields().with("link", stats(find(caller, form))));
            case "stats" -> list(caller, form);
            case "db-stats" ->
                YourlsReply.success(NOT_SIMPLE, new YourlsReply.Fields().with("db-stats", totals(caller)));
            case "version" ->
                YourlsReply.success(
                        VERSION,
                        new YourlsReply.Fields().with("version", VERSION).with("shortener", ProductInfo.VERSION));
            default ->
                throw new Refusal(
                        ErrorCode.ACTION,
                        "The \"action\" must be shorturl, expand, url-stats, stats, db-stats or version.");
        };
    }

    /** YOURLS has one link for a URL, and its clients send the same URL again to get it. */
    private YourlsReply shorten(Caller caller, FormData form) {
        LinkView link = creation.shorten(
                caller,
                LinkRequest.to(form.text("url"))
                        .code(form.given("keyword"))
                        .title(TypedText.cut(form.text("title"), Link.MAX_TITLE))
                        .reuse(true));
        YourlsReply.Fields about = new YourlsReply.Fields()
                .with("keyword", link.code())
                .with("url", url(link))
                .with("title", title(link))
                .with("date", TIME.format(link.createdAt()))
                .with("ip", "");
        return YourlsReply.success(
                link.shortUrl(),
                new YourlsReply.Fields()
                        .with("status", "success")
                        .with("code", "")
                        .with("message", url(link) + " added to database")
                        .with("errorCode", "")
                        .with("url", about)
                        .with("title", title(link))
                        .with("shorturl", link.shortUrl()));
    }

    private static YourlsReply expand(LinkView link) {
        return YourlsReply.success(
                url(link),
                new YourlsReply.Fields()
                        .with("keyword", link.code())
                        .with("shorturl", link.shortUrl())
                        .with("longurl", url(link))
                        .with("title", title(link)));
    }

    private YourlsReply list(Caller caller, FormData form) {
        LinkSearchQuery.Sort sort = switch (form.text("filter")) {
            case "last" -> LinkSearchQuery.Sort.ID;
            case "rand", "random" -> LinkSearchQuery.Sort.CHANCE;
            default -> LinkSearchQuery.Sort.VISITS;
        };
        int limit = Math.min(number(form, "limit", 10), PageRequest.MAX_LIMIT);
        List<LinkView> found = search.search(
                        caller,
                        LinkSearchService.Criteria.ALL,
                        sort,
                        form.text("filter").equals("bottom"),
                        number(form, "start", 0),
                        limit)
                .items();
        YourlsReply.Fields numbered = new YourlsReply.Fields();
        for (int i = 0; i < found.size(); i++) {
            numbered.with("link_" + (i + 1), stats(found.get(i)));
        }
        return YourlsReply.success(
                NOT_SIMPLE, new YourlsReply.Fields().with("links", numbered).with("stats", totals(caller)));
    }

    private LinkView find(Caller caller, FormData form) {
        return links.find(caller, form.text("shorturl"), null)
                .filter(link -> link.state().isLive())
                .orElseThrow(() -> Refusal.notFound("Error: short URL not found"));
    }

    private YourlsReply.Fields totals(Caller caller) {
        return new YourlsReply.Fields()
                .with("total_links", search.countLive(caller))
                .with("total_clicks", statistics.allTime(caller).total());
    }

    private static YourlsReply.Fields stats(LinkView link) {
        return new YourlsReply.Fields()
                .with("shorturl", link.shortUrl())
                .with("url", url(link))
                .with("title", title(link))
                .with("timestamp", TIME.format(link.createdAt()))
                .with("ip", "")
                .with("clicks", link.visits() + link.botVisits());
    }

    private static int number(FormData form, String name, int otherwise) {
        if (!form.text(name).matches("[0-9]{0,9}")) {
            throw new Refusal(ErrorCode.INVALID_NUMBER, "The \"" + name + "\" must be a whole number.");
        }
        return form.text(name).isEmpty() ? otherwise : Integer.parseInt(form.text(name));
    }

    private static String url(LinkView link) {
        return requireNonNullElse(link.url(), "");
    }

    private static String title(LinkView link) {
        return requireNonNullElse(link.title(), "");
    }
}
