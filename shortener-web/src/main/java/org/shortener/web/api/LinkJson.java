package org.shortener.web.api;

import org.shortener.link.Deletion;
import org.shortener.link.create.CreateResult;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.option.OptionChanges;
import org.shortener.link.query.LinkView;
import org.shortener.platform.Patch;
import org.shortener.web.Problem;
import org.shortener.web.json.Body;
import org.shortener.web.json.JsonOut;

/** Links as the API takes and gives them. */
final class LinkJson {
    private LinkJson() {}

    static LinkRequest request(Object json) {
        Body body = new Body(
                json,
                "url",
                "code",
                "domain",
                "region",
                "title",
                "tags",
                "pinned",
                "reuse",
                "startsAt",
                "expiresAt",
                "maxVisits",
                "password",
                "forwardQuery");
        return LinkRequest.to(body.requiredText("url"))
                .code(body.text("code"))
                .domain(body.text("domain"))
                .region(body.text("region"))
                .title(body.text("title"))
                .tags(body.texts("tags"))
                .pinned(body.flag("pinned"))
                .reuse(body.flag("reuse"))
                .options(options(body))
                .password(body.text("password"));
    }

    static LinkEdit edit(Object json) {
        Body body = new Body(
                json,
                "url",
                "title",
                "tags",
                "owner",
                "pinned",
                "disabled",
                "startsAt",
                "expiresAt",
                "maxVisits",
                "password",
                "forwardQuery");
        return new LinkEdit()
                .url(body.text("url"))
                .title(body.textPatch("title"))
                .tags(body.texts("tags"))
                .owner(body.text("owner"))
                .pinned(body.flag("pinned"))
                .disabled(body.flag("disabled"))
                .options(options(body))
                .password(body.textPatch("password"));
    }

    private static OptionChanges options(Body body) {
        return new OptionChanges()
                .patch(LinkOptions.STARTS_AT, body.timePatch("startsAt"))
                .patch(LinkOptions.EXPIRES_AT, body.timePatch("expiresAt"))
                .patch(LinkOptions.MAX_VISITS, body.numberPatch("maxVisits"))
                .patch(LinkOptions.FORWARD_QUERY, Patch.unlessNull(body.flag("forwardQuery")));
    }

    static JsonOut.Fields of(LinkView link) {
        Deletion deletion = link.deletion();
        return json -> json.text("id", link.id())
                .text("code", link.code())
                .text("shortUrl", link.shortUrl())
                .text("url", link.url())
                .text("domain", link.domain())
                .text("region", link.region())
                .text("owner", link.owner())
                .text("title", link.title())
                .texts("tags", link.tags())
                .text("state", link.state())
                .text("outcome", link.outcome())
                .flag("pinned", link.pinned())
                .flag("disabled", link.conditions().disabled())
                .flag("blocked", link.conditions().blocked())
                .flag("erased", link.erased())
                .text("startsAt", link.options().get(LinkOptions.STARTS_AT))
                .text("expiresAt", link.options().get(LinkOptions.EXPIRES_AT))
                .numberOrNull("maxVisits", link.options().get(LinkOptions.MAX_VISITS))
                .flag("hasPassword", link.options().hasPassword())
                .flag("forwardQuery", link.options().has(LinkOptions.FORWARD_QUERY))
                .text("createdAt", link.createdAt())
                .text("deletesAt", link.deletesAt())
                .text("deletedAt", deletion == null ? null : deletion.at())
                .text("quarantineEndsAt", link.quarantineEndsAt())
                .text("lastVisitAt", link.lastVisitAt())
                .number("visits", link.visits())
                .number("botVisits", link.botVisits())
                .number("importedVisits", link.importedVisits());
    }

    static JsonOut.Fields of(CreateResult result) {
        return switch (result) {
            case CreateResult.Made made -> json -> json.object("link", of(made.link()));
            case CreateResult.Refused refused ->
                json -> json.object("problem", Problem.of(refused.refusal()).json());
        };
    }
}
