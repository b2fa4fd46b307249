package org.shortener.web.shlink;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.shortener.link.LinkChanges;
import org.shortener.link.Links;
import org.shortener.platform.Component;
import org.shortener.platform.Text;
import org.shortener.storage.Counted;
import org.shortener.storage.Slice;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Tags. They exist only on links, so one that no live link has is not there. */
@Component
class ShlinkTags {
    private final Links links;
    private final LinkChanges changes;

    @Inject
    ShlinkTags(Links links, LinkChanges changes) {
        this.links = links;
        this.changes = changes;
    }

    JsonOut.Fields names(Call call) {
        Call.Page page = call.page();
        Counted<Links.TagUse> found = page.of(wanted(call));
        return json -> json.object(
                "tags",
                tags -> tags.texts(
                                "data",
                                found.items().stream().map(Links.TagUse::name).toList())
                        .object("pagination", page.json(found)));
    }

    JsonOut.Fields stats(Call call) {
        Call.Page page = call.page();
        return page.list(
                "tags",
                page.of(wanted(call)),
                tag -> json -> json.text("tag", tag.name())
                        .number("shortUrlsCount", tag.links())
                        .object(
                                "visitsSummary",
                                Call.summary(tag.visits().people(), tag.visits().bots())));
    }

    JsonOut.@Nullable Fields rename(Call call) {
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

    JsonOut.@Nullable Fields delete(Call call) {
        call.texts("tags").forEach(tag -> changes.replaceTag(call.caller, tag, null));
        return null;
    }

    String existing(Call call, String tag) {
        if (links.tag(call.caller, tag).links() == 0) {
            throw new ShlinkError(
                    404, "tag-not-found", "There is no tag " + Text.quote(tag) + ".", json -> json.text("tag", tag));
        }
        return tag;
    }

    private List<Links.TagUse> wanted(Call call) {
        String term = requireNonNullElse(call.text("searchTerm"), "").toLowerCase(Locale.ROOT);
        String order = requireNonNullElse(call.text("orderBy"), "tag-ASC");
        Comparator<Links.TagUse> by = switch (order.replaceFirst("-.*", "")) {
            case "tag" -> Comparator.comparing(Links.TagUse::name);
            case "shortUrlsCount" -> Comparator.comparingLong(Links.TagUse::links);
            case "visits" -> Comparator.comparingLong(tag -> tag.visits().total());
            case "nonBotVisits" -> Comparator.comparingLong(tag -> tag.visits().people());
            default ->
                throw ShlinkError.invalid(
                        "orderBy", "Tags can be ordered by tag, shortUrlsCount, visits or nonBotVisits.");
        };
        return StreamSupport.stream(
                        Slice.all(paging -> links.tags(call.caller, paging)).spliterator(), false)
                .limit(Call.MAX_ITEMS)
                .filter(tag ->
                        tag.links() > 0 && tag.name().toLowerCase(Locale.ROOT).contains(term))
                .sorted(order.endsWith("-DESC") ? by.reversed() : by)
                .toList();
    }
}
