package org.shortener.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.shortener.access.Client;
import org.shortener.access.ClientResolver;
import org.shortener.history.EventView;
import org.shortener.history.HistoryService;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.query.LinkView;
import org.shortener.node.OnBothDatabases;
import org.shortener.platform.Patch;
import org.shortener.storage.paging.PageRequest;
import org.shortener.testing.Visitors;
import org.shortener.visit.Visitor;
import org.shortener.visit.buffer.VisitBuffer;
import org.shortener.visit.redirect.RedirectResolver;
import org.shortener.visit.redirect.VisitorAnswer;

class RedirectStatusTest extends OnBothDatabases {
    private static LinkRequest with(int status) {
        return LinkRequest.to(URL).option(LinkOptions.REDIRECT_STATUS, status);
    }

    private String answer(LinkView link, String method) {
        return visit(node, link, new Visitor(method, Visitors.PERSON.peer(), Visitors.PERSON.headers()))
                                .answer()
                        instanceof VisitorAnswer.Redirect redirect
                ? redirect.status() + " " + redirect.cacheControl()
                : "refused";
    }

    @Test
    void onlyAPermanentRedirectIsCachedAndOnly307And308TakeOtherMethods() {
        Map.of(302, "302 no-store", 307, "307 no-store", 301, "301 private, max-age=90", 308, "308 private, max-age=90")
                .forEach((status, expected) -> {
                    LinkView link = creation.shorten(admin, with(status));
                    assertThat(answer(link, "GET")).isEqualTo(expected);
                    assertThat(answer(link, "HEAD")).isEqualTo(expected);
                    assertThat(List.of(answer(link, "POST"), answer(link, "PUT")))
                            .containsOnly(status >= 307 ? expected : "refused");
                    answer(link, "OPTIONS");
                    get(VisitBuffer.class).flush();
                    assertThat(reread(link).visits()).isEqualTo(status >= 307 ? 3 : 1);
                });
        assertRefused("invalid-field", () -> creation.shorten(admin, with(303)));
        assertRefused("invalid-field", () -> creation.shorten(admin, with(301).pinned(false)));
    }

    @Test
    void passwordIsNeverSentOnToTheTarget() {
        LinkView link = creation.shorten(admin, with(307).password("sesame"));

        assertThat(((VisitorAnswer.Redirect)
                                visit(node, link, Visitors.typing("sesame")).answer())
                        .status())
                .isEqualTo(303);
        assertThat(answer(link, "PUT")).isEqualTo("refused");

        changes.edit(admin, link.id(), new LinkEdit().password(Patch.to(null)));
        Visitor withOpenPage = new Visitor("POST", Visitors.PERSON.peer(), Visitors.PERSON.headers());
        assertThat(get(RedirectResolver.class)
                        .answer(link.code() + "+", null, withOpenPage, () -> new Visitor.Confirmation("sesame", null)))
                .isInstanceOfSatisfying(
                        VisitorAnswer.Redirect.class,
                        redirect -> assertThat(redirect.status()).isEqualTo(303));
    }

    @Test
    void limitedLinkKeepsTheMethodAndIsThenGoneForEveryMethod() {
        LinkView link = creation.shorten(admin, with(307).option(LinkOptions.MAX_VISITS, 2));

        assertThat(List.of(answer(link, "OPTIONS"), answer(link, "POST"), answer(link, "PUT")))
                .containsExactly("refused", "307 no-store", "307 no-store");
        assertThat(visit(node, link, new Visitor("PUT", Visitors.PERSON.peer(), Visitors.PERSON.headers()))
                        .outcome())
                .isEqualTo(VisitOutcome.USED_UP);
    }

    @Test
    void historyNamesTheDefaultStatus() {
        LinkView link = shorten();
        changes.edit(admin, link.id(), new LinkEdit().option(LinkOptions.REDIRECT_STATUS, 307));

        EventView edit = get(HistoryService.class)
                .ofLink(admin, link.id(), PageRequest.first(1))
                .items()
                .getFirst();
        assertThat(List.of(edit.before().text("redirectStatus"), edit.after().text("redirectStatus")))
                .containsExactly("302", "307");
    }

    @Test
    void permanentRedirectIsRefusedBesideWhatWouldStopItWhicheverComesFirst() {
        Instant later = node.clock.instant().plusSeconds(60);
        assertRefused("invalid-field", () -> creation.shorten(admin, with(301).password("sesame")));
        assertRefused("invalid-field", () -> creation.shorten(admin, with(308).option(LinkOptions.MAX_VISITS, 5)));
        long permanent = creation.shorten(admin, with(301)).id();
        assertRefused(
                "invalid-field",
                () -> changes.edit(admin, permanent, new LinkEdit().option(LinkOptions.EXPIRES_AT, later)));
        long expiring = creation.shorten(admin, with(302).option(LinkOptions.EXPIRES_AT, later))
                .id();
        assertRefused(
                "invalid-field",
                () -> changes.edit(admin, expiring, new LinkEdit().option(LinkOptions.REDIRECT_STATUS, 308)));
    }

    @Test
    void permanentRedirectIsPinnedAndTheJobNeverReleasesItsCode() {
        LinkView link = shorten();
        assertThat(answer(link, "GET")).startsWith("302");
        assertThat(changes.edit(admin, link.id(), new LinkEdit().option(LinkOptions.REDIRECT_STATUS, 301))
                        .pinned())
                .isTrue();
        assertThat(answer(link, "GET")).startsWith("301");
        assertRefused("invalid-field", () -> changes.edit(admin, link.id(), new LinkEdit().pinned(false)));

        changes.delete(admin, link.id(), null);
        LinkView ordinary = shorten();
        idleUntil(LinkState.RELEASED);

        assertThat(reread(ordinary).state()).isEqualTo(LinkState.RELEASED);
        assertThat(reread(link).state()).isEqualTo(LinkState.DELETED);
    }

    @Test
    void permanentRedirectNeedsAnAccountSinceItPins() {
        LinkCreationService open = anotherNode(Map.of("anonymous", "true")).get(LinkCreationService.class);
        Client client = get(ClientResolver.class).of(Visitors.PERSON.peer(), Visitors.PERSON.headers());

        assertThat(open.shortenAnonymously(client, with(307)).options().redirectStatus())
                .isEqualTo(307);
        assertRefused("unauthenticated", () -> open.shortenAnonymously(client, with(301)));
    }
}
