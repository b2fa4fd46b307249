package org.shortener.web.api;

import org.shortener.link.Creation;
import org.shortener.link.Deletion;
import org.shortener.link.LinkEdit;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.web.JsonOut;
import org.shortener.web.Problem;

/** Links as the API takes and gives them. */
final class LinkJson {
    private LinkJson() {}

    static LinkRequest request(Object json) {
        Body body =
                new Body(json, "url", "code", "domain", "region", "title", "pinned", "startsAt", "expiresAt", "reuse");
        return new LinkRequest(
                body.requiredText("url"),
                body.text("code"),
                body.text("domain"),
                body.text("region"),
                body.text("title"),
                body.flag("pinned"),
                body.time("startsAt"),
                body.time("expiresAt"),
                body.flag("reuse"));
    }

    static LinkEdit edit(Object json) {
        Body body = new Body(json, "url", "title", "pinned", "disabled", "startsAt", "expiresAt");
        return new LinkEdit(
                body.text("url"),
                body.textPatch("title"),
                body.flag("pinned"),
                body.flag("disabled"),
                body.timePatch("startsAt"),
                body.timePatch("expiresAt"));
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
                .text("state", link.state())
                .text("outcome", link.outcome())
                .flag("pinned", link.pinned())
                .flag("disabled", link.gate().disabled())
                .flag("blocked", link.gate().blocked())
                .flag("erased", link.erased())
                .text("startsAt", link.gate().startsAt())
                .text("expiresAt", link.gate().expiresAt())
                .text("createdAt", link.createdAt())
                .text("deletesAt", link.deletesAt())
                .text("deletedAt", deletion == null ? null : deletion.at())
                .text("quarantineEndsAt", link.quarantineEndsAt())
                .text("lastVisitAt", link.lastVisitAt())
                .number("visits", link.visits());
    }

    static JsonOut.Fields of(Creation result) {
        return switch (result) {
            case Creation.Made made -> json -> json.object("link", of(made.link()));
            case Creation.Refused refused ->
                json -> json.object("problem", Problem.of(refused.refusal()).json());
        };
    }
}
