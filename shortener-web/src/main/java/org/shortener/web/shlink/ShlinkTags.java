package org.shortener.web.shlink;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.shortener.link.count.TagUsage;
import org.shortener.link.edit.LinkEditService;
import org.shortener.link.query.LinkQueryService;
import org.shortener.platform.Component;
import org.shortener.platform.Text;
import org.shortener.storage.paging.CursorPage;
import org.shortener.storage.paging.OffsetPage;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Tags. They exist only on links, so one that no live link has is not there. */
@Component
class ShlinkTags {
    private final LinkQueryService links;
    private final LinkEditService changes;

    @Inject
    ShlinkTags(LinkQueryService links, LinkEditService changes) {
        this.links = links;
        this.changes = changes;
    }

    JsonOut.Fields names(ShlinkRequest call) {
        ShlinkRequest.Page page = call.page();
        OffsetPage<TagUsage> found = page.of(wanted(call));
        return json -> json.object(
                "tags",
                tags -> tags.texts(
                                "data",
                                found.items().stream().map(TagUsage::name).toList())
                        .object("pagination", page.json(found)));
    }

    JsonOut.Fields stats(ShlinkRequest call) {
        ShlinkRequest.Page page = call.page();
        return page.list(
                "tags",
                page.of(wanted(call)),
                tag -> json -> json.text("tag", tag.name())
                        .number("shortUrlsCount", tag.links())
                        .object(
                                "visitsSummary",
                                ShlinkRequest.summary(
                                        tag.visits().people(), tag.visits().bots())));
    }

    JsonOut.@Nullable Fields rename(ShlinkRequest call) {
        Body body = call.body();
        String newName = body.requiredText("newName");
        String oldName = existing(call, body.requiredText("oldName"));
        if (!newName.equals(oldName) && links.tag(call.caller, newName).links() > 0) {
            throw new ShlinkError(
                    409,
                    "tag-conflict",
                    "There is already a tag " + Text.quote(newName) + ".",
                    json -> json.text("oldName", oldName).text("newName", newName));
        }
        changes.replaceTag(call.caller, oldName, newName);
        return null;
    }

    JsonOut.@Nullable Fields delete(ShlinkRequest call) {
        call.texts("tags").forEach(tag -> changes.replaceTag(call.caller, tag, null));
        return null;
    }

    String existing(ShlinkRequest call, String tag) {
        if (links.tag(call.caller, tag).links() == 0) {
            throw new ShlinkError(
                    404, "tag-not-found", "There is no tag " + Text.quote(tag) + ".", json -> json.text("tag", tag));
        }
        return tag;
    }

    private List<TagUsage> wanted(ShlinkRequest call) {
        String term = requireNonNullElse(call.text("searchTerm"), "").toLowerCase(Locale.ROOT);
        String order = requireNonNullElse(call.text("orderBy"), "tag-ASC");
        Comparator<TagUsage> by = switch (order.replaceFirst("-.*", "")) {
            case "tag" -> Comparator.comparing(TagUsage::name);
            case "shortUrlsCount" -> Comparator.comparingLong(TagUsage::links);
            case "visits" -> Comparator.comparingLong(tag -> tag.visits().total());
            case "nonBotVisits" -> Comparator.comparingLong(tag -> tag.visits().people());
            default ->
                throw ShlinkError.invalid(
                        "orderBy", "Tags can be ordered by tag, shortUrlsCount, visits or nonBotVisits.");
        };
        return StreamSupport.stream(
                        CursorPage.all(paging -> links.tags(call.caller, paging))
                                .spliterator(),
                        false)
                .limit(ShlinkRequest.MAX_ITEMS)
                .filter(tag ->
                        tag.links() > 0 && tag.name().toLowerCase(Locale.ROOT).contains(term))
                .sorted(order.endsWith("-DESC") ? by.reversed() : by)
                .toList();
    }
}
