package org.shortener.web.shlink;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.shortener.domain.DomainResolver;
import org.shortener.error.ErrorCode;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.edit.LinkEditService;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.option.OptionChanges;
import org.shortener.link.query.LinkQueryService;
import org.shortener.link.query.LinkSearchService;
import org.shortener.link.query.LinkView;
import org.shortener.link.store.LinkSearchQuery;
import org.shortener.platform.Component;
import org.shortener.platform.Patch;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.paging.PageRequest;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Links as Shlink's short URLs. Shlink deletes for good, so here a deleted link is not found. */
@Component
class ShlinkShortUrls {
    private static final Map<String, LinkSearchQuery.Sort> SORTS = Map.of(
            "dateCreated",
            LinkSearchQuery.Sort.CREATION,
            "shortCode",
            LinkSearchQuery.Sort.CODE,
            "longUrl",
            LinkSearchQuery.Sort.TARGET,
            "title",
            LinkSearchQuery.Sort.TITLE,
            "visits",
            LinkSearchQuery.Sort.VISITS,
            "nonBotVisits",
            LinkSearchQuery.Sort.PEOPLE);

    private final LinkCreationService creation;
    private final LinkQueryService links;
    private final LinkEditService changes;
    private final LinkSearchService search;
    private final DomainResolver domains;

    @Inject
    ShlinkShortUrls(
            LinkCreationService creation,
            LinkQueryService links,
            LinkEditService changes,
            LinkSearchService search,
            DomainResolver domains) {
        this.creation = creation;
        this.links = links;
        this.changes = changes;
        this.search = search;
        this.domains = domains;
    }

    JsonOut.Fields list(ShlinkRequest call) {
        if (call.text("apiKeyName") != null) {
            throw ShlinkError.invalid(
                    "apiKeyName", "Links here belong to users, and cannot be listed by the key that made them.");
        }
        String[] order = requireNonNullElse(call.text("orderBy"), "").split("-", -1);
        LinkSearchQuery.Sort sort = order[0].isEmpty() ? LinkSearchQuery.Sort.ID : SORTS.get(order[0]);
        if (sort == null) {
            throw ShlinkError.invalid(
                    "orderBy", "Links can be ordered by " + String.join(", ", new TreeSet<>(SORTS.keySet())) + ".");
        }
        LinkSearchService.Criteria wanted = new LinkSearchService.Criteria(
                call.text("searchTerm"),
                ShlinkRequest.domain(call.text("domain"), domains),
                new LinkSearchQuery.TagMatch(call.texts("tags"), "all".equals(call.text("tagsMode"))),
                new LinkSearchQuery.TagMatch(call.texts("excludeTags"), "all".equals(call.text("excludeTagsMode"))),
                call.time("startDate"),
                call.time("endDate"),
                call.isSet("excludeMaxVisitsReached"),
                call.isSet("excludePastValidUntil"));
        ShlinkRequest.Page page = call.page(10, PageRequest.MAX_LIMIT);
        boolean ascending = sort != LinkSearchQuery.Sort.ID && !order[order.length - 1].equals("DESC");
        return page.list(
                "shortUrls",
                search.search(call.caller, wanted, sort, ascending, page.offset(), page.size()),
                this::json);
    }

    JsonOut.Fields create(ShlinkRequest call) {
        Body body = call.body();
        refuseCrawling(body);
        String slug = requireNonNullElse(body.text("customSlug"), "");
        String prefix = requireNonNullElse(body.text("pathPrefix"), "");
        if (slug.isEmpty() && !prefix.isEmpty()) {
            throw ShlinkError.unsupported("pathPrefix", "prefixes for generated codes");
        }
        String domain = ShlinkRequest.domain(body.text("domain"), domains);
        LinkRequest request = LinkRequest.to(body.requiredText("longUrl"))
                .code(slug.isEmpty() ? null : prefix + slug)
                .domain(domain)
                .title(body.text("title"))
                .tags(body.texts("tags"))
                .option(LinkOptions.STARTS_AT, body.time("validSince"))
                .option(LinkOptions.EXPIRES_AT, body.time("validUntil"))
                .option(LinkOptions.MAX_VISITS, body.number("maxVisits"))
                .option(LinkOptions.FORWARD_QUERY, requireNonNullElse(body.flag("forwardQuery"), true))
                .reuse(body.isSet("findIfExists"));
        try {
            return json(creation.shorten(call.caller, request));
        } catch (Refusal refusal) {
            throw refusal.code() == ErrorCode.CODE_TAKEN
                    ? new ShlinkError(
                            400,
                            "non-unique-slug",
                            refusal.detail(),
                            json -> json.text("customSlug", slug).text("domain", domain))
                    : refusal;
        }
    }

    LinkView createByQuery(ShlinkRequest call) {
        return creation.shorten(
                call.caller,
                LinkRequest.to(requireNonNullElse(call.text("longUrl"), ""))
                        .option(LinkOptions.FORWARD_QUERY, true)
                        .reuse(true));
    }

    JsonOut.Fields edit(ShlinkRequest call, String code) {
        LinkView link = find(call, code);
        Body body = call.body();
        refuseCrawling(body);
        return json(changes.edit(
                call.caller,
                link.id(),
                new LinkEdit()
                        .url(body.text("longUrl"))
                        .title(body.textPatch("title"))
                        .tags(body.texts("tags"))
                        .options(new OptionChanges()
                                .patch(LinkOptions.STARTS_AT, body.timePatch("validSince"))
                                .patch(LinkOptions.EXPIRES_AT, body.timePatch("validUntil"))
                                .patch(LinkOptions.MAX_VISITS, body.numberPatch("maxVisits"))
                                .patch(LinkOptions.FORWARD_QUERY, Patch.unlessNull(body.flag("forwardQuery"))))));
    }

    JsonOut.@Nullable Fields delete(ShlinkRequest call, String code) {
        changes.delete(call.caller, find(call, code).id(), null);
        return null;
    }

    JsonOut.Fields rules(ShlinkRequest call, String code) {
        LinkView link = find(call, code);
        return json -> json.text("defaultLongUrl", link.url()).texts("redirectRules", List.of());
    }

    JsonOut.Fields setRules(ShlinkRequest call, String code) {
        JsonOut.Fields none = rules(call, code);
        if (!call.body().requiredList("redirectRules").isEmpty()) {
            throw ShlinkError.unsupported("redirectRules", "redirect rules");
        }
        return none;
    }

    LinkView find(ShlinkRequest call, String code) {
        String domain = ShlinkRequest.domain(call.text("domain"), domains);
        return Optional.of(code)
                .filter(asked -> domain == null || domains.find(domain).isPresent())
                .flatMap(asked -> links.find(call.caller, asked, domain))
                .filter(link -> link.state().isLive())
                .orElseThrow(() -> new ShlinkError(
                        404,
                        "short-url-not-found",
                        "No URL found with the short code " + Text.quote(code) + ".",
                        json -> json.text("shortCode", code).text("domain", domain)));
    }

    JsonOut.Fields json(LinkView link) {
        return json -> json.text("shortCode", link.code())
                .text("shortUrl", link.shortUrl())
                .text("longUrl", link.url())
                .text("dateCreated", ShlinkRequest.stamp(link.createdAt()))
                .object("visitsSummary", ShlinkRequest.summary(link.visits(), link.botVisits()))
                .texts("tags", link.tags())
                .object(
                        "meta",
                        meta -> meta.text(
                                        "validSince",
                                        ShlinkRequest.stamp(link.options().get(LinkOptions.STARTS_AT)))
                                .text(
                                        "validUntil",
                                        ShlinkRequest.stamp(link.options().get(LinkOptions.EXPIRES_AT)))
                                .numberOrNull("maxVisits", link.options().get(LinkOptions.MAX_VISITS)))
                .text("domain", link.domain().equals(domains.name(DomainResolver.DEFAULT)) ? null : link.domain())
                .text("title", link.title())
                .flag("crawlable", false)
                .flag("forwardQuery", link.options().has(LinkOptions.FORWARD_QUERY))
                .flag("hasRedirectRules", false);
    }

    private static void refuseCrawling(Body body) {
        if (body.isSet("crawlable")) {
            throw ShlinkError.unsupported("crawlable", "list of links for crawlers");
        }
    }
}
