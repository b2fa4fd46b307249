package org.shortener.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.shortener.testing.Refusals.assertRefused;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shortener.access.Caller;
import org.shortener.access.Role;
import org.shortener.domain.DomainResolver;
import org.shortener.domain.DomainService;
import org.shortener.history.EventFilter;
import org.shortener.history.HistoryService;
import org.shortener.link.count.TagUsage;
import org.shortener.link.create.LinkCreationService;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.query.LinkFilter;
import org.shortener.link.query.LinkView;
import org.shortener.node.OnBothDatabases;
import org.shortener.node.TestNode;
import org.shortener.platform.Patch;
import org.shortener.settings.StartupException;
import org.shortener.storage.paging.PageRequest;
import org.shortener.testing.Crowd;
import org.shortener.testing.Visit;
import org.shortener.testing.Visitors;
import org.shortener.visit.Visitor;
import org.shortener.visit.buffer.VisitBuffer;

class OptionsTest extends OnBothDatabases {
    private static final Visitor PREVIEWER = Visitors.with("User-Agent", "facebookexternalhit/1.1");

    private LinkView make(LinkRequest request) {
        return creation.shorten(admin, request);
    }

    private List<Long> tagged(Caller caller, String tag) {
        return links.list(caller, new LinkFilter(null, null, null, null, null, tag, null), PageRequest.first(100))
                .map(LinkView::id)
                .items();
    }

    @Test
    void exactlyOneOfThirtyTwoOnTwoNodesPassesALimitOfOneAndNoPreviewSpendsIt() {
        TestNode other = anotherNode(Map.of());
        LinkView link = make(LinkRequest.to(URL).option(LinkOptions.MAX_VISITS, 1));
        for (Visitor looking : List.of(
                Visitors.HEAD, PREVIEWER, Visitors.with("User-Agent", Visitors.FIREFOX, "Sec-Purpose", "prefetch"))) {
            assertThat(visit(node, link, looking).withheld()).isTrue();
        }
        Instant before = node.clock.instant();
        pass("PT1M");

        assertThat(Crowd.of(32, i -> visit(i % 2 == 0 ? node : other, link).outcome()))
                .containsOnly(VisitOutcome.REDIRECTS, VisitOutcome.USED_UP)
                .containsOnlyOnce(VisitOutcome.REDIRECTS);
        Stream.of(node, other).forEach(each -> each.get(VisitBuffer.class).flush());
        assertThat(reread(link))
                .extracting(LinkView::visits, LinkView::botVisits, LinkView::outcome)
                .containsExactly(1L, 0L, VisitOutcome.USED_UP);
        assertThat(eventTypes(link)).containsExactly("created", "used-up");
        pass("PT1M");
        assertThat(get(HistoryService.class)
                        .resolve(admin, link.code(), null, before)
                        .outcome())
                .isEqualTo(VisitOutcome.REDIRECTS);
        assertThat(get(HistoryService.class)
                        .resolve(admin, link.code(), null, null)
                        .outcome())
                .isEqualTo(VisitOutcome.USED_UP);

        changes.edit(admin, link.id(), new LinkEdit().option(LinkOptions.MAX_VISITS, 2));
        assertThat(visit(node, link, Visitors.with("User-Agent", "curl/8.5.0")))
                .extracting(Visit::outcome, Visit::withheld)
                .containsExactly(VisitOutcome.REDIRECTS, false);
        assertThat(visit(link).outcome()).isEqualTo(VisitOutcome.USED_UP);
        assertRefused("invalid-max-visits", () -> make(LinkRequest.to(URL).option(LinkOptions.MAX_VISITS, 0)));
    }

    @Test
    void passwordIsHashedThrottledAndCountsForReuse() {
        LinkView link = make(LinkRequest.to(URL).password("open sesame"));
        assertThat(visit(link).withheld()).isTrue();
        assertThat(visit(node, link, Visitors.typing("open sesame")).withheld()).isFalse();
        assertThat(make(LinkRequest.to(URL).password("open sesame").reuse(true)).id())
                .isEqualTo(link.id());
        assertThat(make(LinkRequest.to(URL).reuse(true)).options().hasPassword())
                .isFalse();

        String tooLongToHash = "x".repeat(201);
        IntStream.range(0, 5)
                .forEach(i ->
                        assertRefused("wrong-link-password", () -> visit(node, link, Visitors.typing(tooLongToHash))));
        assertRefused("rate-limited", () -> visit(node, link, Visitors.typing("open sesame")));

        changes.edit(admin, link.id(), new LinkEdit().password(Patch.to("another")));
        assertRefused("wrong-link-password", () -> visit(node, link, Visitors.typing("open sesame")));
        assertThat(db.dump()).doesNotContain("sesame");
        assertThat(events(link))
                .hasSize(2)
                .allSatisfy(event -> assertThat(event.after().toJson())
                        .contains("passwordSetAt")
                        .doesNotContain("PBKDF2"));
        changes.edit(admin, link.id(), new LinkEdit().password(Patch.to(null)));
        assertThat(visit(link).withheld()).isFalse();
    }

    @Test
    void thirtyTwoCreatesShareANewTagAndTagsFollowEditsAndOwners() {
        TestNode other = anotherNode(Map.of());
        List<LinkView> made = Crowd.of(
                32,
                i -> (i % 2 == 0 ? node : other)
                        .get(LinkCreationService.class)
                        .shorten(admin, LinkRequest.to(URL).tags(List.of("new", " new", "Été"))));
        assertThat(made).allSatisfy(link -> assertThat(link.tags()).containsExactly("new", "Été"));
        assertThat(tagged(admin, "new")).hasSize(32).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(tagged(admin, "New")).isEmpty();

        Caller member = user("mia", Role.MEMBER);
        LinkView given = made.getFirst();
        changes.edit(admin, given.id(), new LinkEdit().owner("Mia").tags(List.of("new", "hers")));
        assertThat(tagged(member, "new")).containsExactly(given.id());
        assertThat(links.totals(member, 1, ZoneOffset.UTC).byState()).containsEntry(LinkState.ACTIVE, 1L);
        assertThat(events(given).getLast().after().toJson())
                .isEqualTo("{\"tags\":[\"hers\",\"new\"],\"owner\":\"mia\"}");
        assertRefused("forbidden", () -> changes.edit(member, given.id(), new LinkEdit().owner("admin")));
        assertRefused("unknown-owner", () -> changes.edit(admin, given.id(), new LinkEdit().owner("nobody")));
        assertRefused("invalid-tag", () -> make(LinkRequest.to(URL).tags(List.of("a|b"))));

        assertThat(changes.replaceTag(member, "new", "old")).isEqualTo(1);
        assertThat(links.tags(admin, PageRequest.first(9)).items())
                .extracting(TagUsage::name, TagUsage::links)
                .containsExactly(tuple("hers", 1L), tuple("new", 31L), tuple("old", 1L), tuple("Été", 31L));
        assertThat(creation.shorten(member, LinkRequest.to(URL).reuse(true)).id())
                .isEqualTo(given.id());
    }

    @Test
    void eachDomainHasItsOwnCodesAndHistory() {
        TestNode other = anotherNode(Map.of());
        DomainService service = get(DomainService.class);
        assertThat(service.create(admin, "HTTPS://Bücher.Example/", "example.com", null)
                        .name())
                .isEqualTo("xn--bcher-kva.example");
        LinkView first = shorten("same");
        LinkView second = other.get(LinkCreationService.class)
                .shorten(admin, LinkRequest.to(URL + "/2").code("same").domain("bücher.example"));
        assertThat(second.shortUrl()).isEqualTo("https://xn--bcher-kva.example/same");
        assertThat(visit(first).location()).isEqualTo(URL);
        assertThat(visit(second).location()).isEqualTo(URL + "/2");
        assertThat(get(HistoryService.class)
                        .resolve(
                                admin,
                                second.shortUrl(),
                                null,
                                node.clock.instant().plusSeconds(9))
                        .linkId())
                .isEqualTo(second.id());
        assertThat(get(DomainResolver.class)
                        .ofHost("XN--bcher-kva.example.:443")
                        .homeUrl())
                .isEqualTo("https://example.com");
        assertThat(get(DomainResolver.class).ofHost("unknown.example").isDefault())
                .isTrue();

        assertRefused("own-domain", () -> make(LinkRequest.to("http://bücher.example/same")));
        assertRefused("own-domain", () -> service.create(admin, "loop.example", null, "loop.example/404"));
        assertRefused("domain-exists", () -> service.create(admin, "s.example", null, null));
        assertRefused("invalid-domain", () -> service.create(admin, "a.example/path", null, null));
        service.edit(admin, second.domain(), Patch.keep(), Patch.keep(), true);
        assertRefused("domain-disabled", () -> make(LinkRequest.to(URL).domain(second.domain())));
        assertThat(visit(second).outcome()).isEqualTo(VisitOutcome.REDIRECTS);
        assertThatThrownBy(() -> anotherNode(Map.of("base.url", "https://" + second.domain())))
                .isInstanceOf(StartupException.class);
    }

    @Test
    void visitsThatAreStillBufferedCountTowardsANewLimit() {
        LinkView link = shorten();
        IntStream.range(0, 5).forEach(i -> visit(link));
        changes.edit(admin, link.id(), new LinkEdit().option(LinkOptions.MAX_VISITS, 6));
        assertThat(Stream.generate(() -> visit(link).outcome()).limit(2))
                .containsExactly(VisitOutcome.REDIRECTS, VisitOutcome.USED_UP);
    }

    @Test
    void somebodyWhoIsTakenForARobotGetsThroughByTheButton() {
        LinkView link = make(LinkRequest.to(URL).password("open sesame").option(LinkOptions.MAX_VISITS, 1));
        assertRefused("wrong-link-password", () -> visit(node, link, Visitors.confirming(PREVIEWER, "")));
        assertThat(visit(node, link, Visitors.confirming(PREVIEWER, "open sesame"))
                        .withheld())
                .isFalse();
    }

    @Test
    void shortUrlMeansItsOwnDomainWithOrWithoutWwwAndAForeignOneIsRefused() {
        get(DomainService.class).create(admin, "b.example", null, null);
        get(DomainService.class).create(admin, "www.c.example", null, null);
        assertThat(Stream.of("WWW.b.example:443", "c.example", "www.d.example")
                        .map(host -> get(DomainResolver.class).ofHost(host).name()))
                .containsExactly("b.example", "www.c.example", "s.example");
        shorten("menu");
        LinkView other = make(LinkRequest.to(URL).code("menu").domain("b.example"));
        LinkView toForeign = make(LinkRequest.to("https://foreign.example/menu"));
        Function<String, List<Long>> search = text -> links.list(
                        admin, new LinkFilter(null, null, null, null, null, null, text), PageRequest.first(9))
                .map(LinkView::id)
                .items();
        assertThat(search.apply("https://www.b.example/menu")).containsExactly(other.id());
        assertThat(search.apply(toForeign.url())).containsExactly(toForeign.id());
        HistoryService history = get(HistoryService.class);
        assertThat(history.resolve(admin, other.shortUrl(), "s.example", null).linkId())
                .isEqualTo(other.id());
        assertRefused("unknown-domain", () -> history.resolve(admin, toForeign.url(), null, null))
                .contains("foreign.example");
        assertRefused(
                "unknown-domain", () -> history.list(admin, EventFilter.ofCode(toForeign.url()), PageRequest.first(9)));
        assertThat(links.find(admin, toForeign.url(), null)).isEmpty();
    }
}
