package org.shortener.web.api;

import org.shortener.link.CreateResult;
import org.shortener.link.Deletion;
import org.shortener.link.LinkEdit;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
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
                .startsAt(body.time("startsAt"))
                .expiresAt(body.time("expiresAt"))
                .maxVisits(body.number("maxVisits"))
                .password(body.text("password"))
                .forwardQuery(body.isSet("forwardQuery"));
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
                .startsAt(body.timePatch("startsAt"))
                .expiresAt(body.timePatch("expiresAt"))
                .maxVisits(body.numberPatch("maxVisits"))
                .password(body.textPatch("password"))
                .forwardQuery(body.flag("forwardQuery"));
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
                .flag("disabled", link.gate().disabled())
                .flag("blocked", link.gate().blocked())
                .flag("erased", link.erased())
                .text("startsAt", link.gate().startsAt())
                .text("expiresAt", link.gate().expiresAt())
                .numberOrNull("maxVisits", link.maxVisits())
                .flag("hasPassword", link.hasPassword())
                .flag("forwardQuery", link.forwardQuery())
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
