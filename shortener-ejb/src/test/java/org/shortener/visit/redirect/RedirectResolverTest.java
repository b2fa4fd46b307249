package org.shortener.visit.redirect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.shortener.link.VisitOutcome;
import org.shortener.link.create.LinkRequest;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.edit.LinkEditService;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.query.LinkView;
import org.shortener.node.OnBothDatabases;
import org.shortener.node.TestNode;
import org.shortener.platform.Refusal;
import org.shortener.statistics.StatisticsService;
import org.shortener.statistics.TimeWindow;
import org.shortener.statistics.VisitStatistics;
import org.shortener.storage.cache.ChangeFeed;
import org.shortener.testing.Crowd;
import org.shortener.testing.Visit;
import org.shortener.testing.Visitors;
import org.shortener.visit.Visitor;
import org.shortener.visit.buffer.VisitBuffer;

class RedirectResolverTest extends OnBothDatabases {
    private VisitorAnswer post(LinkView link, Supplier<Visitor.Confirmation> form) {
        return get(RedirectResolver.class)
                .answer(
                        link.code(),
                        null,
                        new Visitor("POST", Visitors.PERSON.peer(), Visitors.PERSON.headers()),
                        form);
    }

    @Test
    void buttonStillLeadsOnIfAnotherNodeHasJustRemovedTheLimit() {
        LinkView link = creation.shorten(admin, LinkRequest.to(URL).option(LinkOptions.MAX_VISITS, 1));
        look(link.code());
        anotherNode(Map.of())
                .get(LinkEditService.class)
                .edit(admin, link.id(), new LinkEdit().option(LinkOptions.MAX_VISITS, null));

        assertThat(new Visit(post(link, () -> new Visitor.Confirmation("", null))).location())
                .isEqualTo(URL);
    }

    @Test
    void badFormDoesNotGiveAwayALinkThatHasNotStarted() {
        LinkView link = creation.shorten(
                admin,
                LinkRequest.to(URL)
                        .password("sesame")
                        .option(LinkOptions.STARTS_AT, node.clock.instant().plusSeconds(3600)));

        assertThat(post(link, () -> {
                    throw Refusal.tooLarge("Far too long.");
                }))
                .isInstanceOf(VisitorAnswer.NotFound.class);
    }

    @Test
    void queryThatIsTooLongIsRefusedBeforeThePasswordIsAskedFor() {
        LinkView link =
                creation.shorten(admin, LinkRequest.to(URL).password("sesame").option(LinkOptions.FORWARD_QUERY, true));

        assertRefused(
                "too-large",
                () -> get(RedirectResolver.class)
                        .answer(
                                link.code(),
                                "q".repeat(5000),
                                Visitors.PERSON,
                                () -> new Visitor.Confirmation("", null)));
    }

    private Visit look(String code) {
        return Visit.of(get(RedirectResolver.class), code, Visitors.HEAD);
    }

    @Test
    void visitsAreBufferedAndAHeadIsNone() {
        LinkView link = shorten();
        Crowd.of(16, i -> IntStream.range(0, 50).mapToObj(n -> visit(link)).toList());
        assertThat(look(link.code()).location()).isEqualTo(URL);
        assertThat(reread(link).visits()).isZero();
        get(VisitBuffer.class).flush();
        assertThat(reread(link).visits()).isEqualTo(800);
        assertThat(get(StatisticsService.class)
                        .series(admin, TimeWindow.lastDays(3, ZoneId.of("Asia/Kathmandu"), node.clock.instant())))
                .extracting(VisitStatistics.Point::visits)
                .containsExactly(0L, 0L, 800L);
    }

    @Test
    void flushOfSeveralBatchesThatAnOutageHoldsUpLosesAndDoublesNothing() {
        List<LinkView> made = Stream.of(1000, 200)
                .flatMap(count -> shortenMany(count).stream())
                .toList();
        Stream.of(made.reversed(), made).flatMap(List::stream).forEach(this::visit);
        node.faults.setAway(true);
        assertRefused("database-unavailable", get(VisitBuffer.class)::flush);
        made.forEach(this::visit);
        node.faults.setAway(false);
        get(ChangeFeed.class).follow();
        get(VisitBuffer.class).flush();
        assertThat(db.query("SELECT visits, COUNT(*) FROM link GROUP BY visits"))
                .containsExactly("3 1200");
        assertThat(db.number("SELECT SUM(people) FROM link_rollup")).isEqualTo(3600);
    }

    @Test
    void changeReachesItsOwnNodeAtOnceAndOthersWhenTheyFollow() {
        TestNode other = anotherNode(Map.of());
        LinkView link = shorten();
        assertThat(visit(other, link).location()).isEqualTo(URL);
        visit(link);
        changes.edit(admin, link.id(), new LinkEdit().url("https://example.org/"));
        assertThat(visit(link).location()).isEqualTo("https://example.org/");
        assertThat(visit(other, link).location()).isEqualTo(URL);
        other.get(ChangeFeed.class).follow();
        assertThat(visit(other, link).location()).isEqualTo("https://example.org/");

        changes.delete(admin, link.id(), null);
        db.execute("DELETE FROM change_feed");
        other.get(ChangeFeed.class).follow();
        assertThat(visit(other, link).outcome())
                .as("after missing pruned changes")
                .isEqualTo(VisitOutcome.DELETED);
    }

    @Test
    void whileTheDatabaseIsAwayCachedLinksRedirectForAnHourAndOthersAreNever404() {
        LinkView cached = shorten();
        LinkView other = shorten();
        visit(cached);
        node.faults.setAway(true);
        assertThat(visit(cached).outcome()).isEqualTo(VisitOutcome.REDIRECTS);
        assertRefused("database-unavailable", () -> visit(other));
        assertRefused("database-unavailable", () -> look("unknown"));
        assertRefused("database-unavailable", this::shorten);
        assertRefused("database-unavailable", get(VisitBuffer.class)::flush);
        node.clock.advance(Duration.ofMinutes(61));
        assertRefused("database-unavailable", () -> visit(cached));

        node.faults.setAway(false);
        get(ChangeFeed.class).follow();
        get(VisitBuffer.class).flush();
        assertThat(reread(cached).visits()).isEqualTo(2);
    }

    @Test
    void linkWorksOnlyBetweenItsStartAndItsExpiry() {
        Instant start = TestNode.START.plus(Duration.ofDays(400));
        LinkView link = creation.shorten(
                admin,
                LinkRequest.to(URL)
                        .option(LinkOptions.STARTS_AT, start)
                        .option(LinkOptions.EXPIRES_AT, start.plusSeconds(3600)));
        pass("P399D");
        assertThat(reclaim(1)).as("idle time runs from the start").containsExactly(0, 0, 0);
        assertThat(visit(link).outcome()).isEqualTo(VisitOutcome.NOT_STARTED);
        pass("P1D");
        assertThat(visit(link).outcome()).isEqualTo(VisitOutcome.REDIRECTS);
        pass("PT1H");
        assertThat(visit(link).outcome()).isEqualTo(VisitOutcome.EXPIRED);
    }
}
