package org.shortener.reclaim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.shortener.access.Caller;
import org.shortener.access.Role;
import org.shortener.code.Address;
import org.shortener.domain.Domains;
import org.shortener.history.History;
import org.shortener.link.LinkEdit;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.link.Outcome;
import org.shortener.link.State;
import org.shortener.node.OnBothDatabases;
import org.shortener.policy.Policies;
import org.shortener.pool.Refill;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Paging;
import org.shortener.testing.Visitors;
import org.shortener.visit.Redirects;
import org.shortener.visit.VisitBuffer;

class ReclamationTest extends OnBothDatabases {
    @Test
    void reassignedCodeStartsWithNoVisitsAndItsOwnOwner() {
        LinkView first = shorten();
        visit(first);
        get(VisitBuffer.class).flush();
        idleUntil(State.RELEASED);
        assertThat(refill(3)).isEqualTo(new Refill.Added(1, 2));

        Caller member = user("member", Role.MEMBER);
        LinkView second = shortening.shorten(member, LinkRequest.to("https://example.org/new"));
        assertThat(second)
                .extracting(LinkView::code, LinkView::visits, LinkView::owner)
                .containsExactly(first.code(), 0L, "member");
        assertThat(eventTypes(first)).containsExactly("created", "inactivated", "deleted", "released", "reassigned");
        assertThat(events(first).getLast().before().text("url")).isEqualTo(URL);
        assertThat(get(History.class)
                        .ofLink(member, second.id(), Paging.first(9))
                        .toString())
                .doesNotContain(URL);
        assertRefused("code-reassigned", () -> changes.restore(admin, first.id(), null));
    }

    @Test
    void savingVisitsAreWrittenBeforeTheyAreAnswered() {
        LinkView link = shorten();
        idleUntil(State.INACTIVE);
        assertThat(visit(link).outcome()).isEqualTo(Outcome.REDIRECTS);
        assertThat(reread(link).state()).isEqualTo(State.ACTIVE);

        idleUntil(State.DELETED);
        pass("P5M");
        assertThat(visit(link).outcome()).isEqualTo(Outcome.DELETED);
        visit(link);
        assertThat(reread(link).asks()).as("the second is throttled").isEqualTo(1);
        pass("P5M");
        assertThat(reclaim(3)).containsExactly(0, 0, 0);

        pass("P2M");
        assertThat(reclaim(4)).containsExactly(0, 0, 1);
        refill(1);
        assertThat(visit(link).outcome()).isEqualTo(Outcome.DELETED);
        assertThat(reread(link).state()).isEqualTo(State.DELETED);
        assertThat(db.query("SELECT code FROM code_pool_u1")).isEmpty();
    }

    @Test
    void visitThatWasServedDuringAnOutageUndoesTheDeleteThatOvertookIt() {
        LinkView link = shorten();
        idleUntil(State.INACTIVE);
        pass("P2M");

        get(Redirects.class).follow(new Address(Domains.DEFAULT, link.code()), Visitors.HEAD);
        node.faults.setAway(true);
        assertThat(visit(link).outcome()).isEqualTo(Outcome.REDIRECTS);
        node.faults.setAway(false);
        get(ChangeFeed.class).follow();
        assertThat(reclaim(2)).containsExactly(0, 1, 0);
        get(VisitBuffer.class).flush();
        assertThat(reread(link).state()).isEqualTo(State.ACTIVE);
    }

    @Test
    void customAndBlockedCodesAreReleasedOnlyByHandAndWithAReason() {
        LinkView custom = shorten("poster");
        LinkView blocked = shorten();
        changes.setBlocked(admin, blocked.id(), true, "Phishing");
        assertThat(visit(blocked).outcome()).isEqualTo(Outcome.BLOCKED);
        assertRefused("link-not-deleted", () -> changes.release(admin, custom.id(), "Why not", true));
        changes.delete(admin, custom.id(), null);
        assertRefused("in-quarantine", () -> changes.release(admin, custom.id(), "Too soon", false));
        idleUntil(State.RELEASED);
        assertThat(List.of(reread(custom).state(), reread(blocked).state())).containsOnly(State.DELETED);
        assertRefused("code-taken", () -> shorten("poster"));

        assertRefused("invalid-reason", () -> changes.release(admin, custom.id(), " ", false));
        changes.release(admin, custom.id(), "The posters are gone", false);
        assertThat(refill(1).reused()).as("a custom code goes into no pool").isZero();
        assertThat(eventTypes(shorten("poster"))).containsExactly("created", "deleted", "released", "reassigned");
        changes.setBlocked(admin, blocked.id(), false, "A mistake");
        assertThat(eventTypes(blocked)).containsExactly("created", "blocked", "inactivated", "deleted", "unblocked");
    }

    @Test
    void pauseStopsTheReuseOfCodesThatArePooledAlready() {
        List<String> released = shortenMany(2).stream().map(LinkView::code).toList();
        idleUntil(State.RELEASED);
        refill(1);
        get(Policies.class).edit(admin, null, null, null, true);
        assertThat(refill(1).reused()).isZero();
        assertThat(shortenMany(3)).extracting(LinkView::code).doesNotContainAnyElementsOf(released);
        assertRefused("code-taken", () -> shorten(released.getFirst()));

        get(Policies.class).edit(admin, null, null, null, false);
        refill(1);
        assertThat(shortenMany(2)).extracting(LinkView::code).containsExactlyInAnyOrderElementsOf(released);
    }

    @Test
    void unpinningStartsTheIdleTimeAnew() {
        LinkView link = shorten("pinned");
        pass("P2Y");
        changes.edit(admin, link.id(), new LinkEdit().pinned(false));
        pass("P2M");
        assertThat(reclaim(1)).containsExactly(0, 0, 0);
        pass("P2M");
        assertThat(reclaim(2)).containsExactly(1, 0, 0);
    }

    @Test
    void afterAnEraseTheTargetIsNowhereAndTheCodeIsRetired() {
        LinkView link = shortening.shorten(
                admin,
                LinkRequest.to("https://example.com/secret-one")
                        .title("A secret title")
                        .tags(List.of("secret-tag")));
        LinkView reassigned = shortening.shorten(admin, LinkRequest.to("https://example.com/secret-three"));
        changes.edit(admin, link.id(), new LinkEdit().url("https://example.com/secret-two"));
        assertRefused("link-not-deleted", () -> changes.erase(admin, link.id(), "Too soon"));
        changes.delete(admin, link.id(), "A complaint about example.com/secret-one");
        idleUntil(State.RELEASED);
        refill(2);
        LinkView heir = shorten(reassigned.code());

        changes.erase(admin, link.id(), "Asked to remove https://example.com/secret-two");
        changes.erase(admin, reassigned.id(), "Asked to remove it");
        assertThat(db.dump()).doesNotContain("secret").contains("Asked to remove [erased]");
        assertThat(eventTypes(link)).containsExactly("created", "edited", "deleted", "released", "erased");
        assertThat(db.query("SELECT code FROM code_pool_u1")).isEmpty();
        assertRefused("code-taken", () -> shorten(link.code()));
        assertRefused("link-erased", () -> changes.restore(admin, link.id(), null));
        assertThat(visit(link).outcome()).isEqualTo(Outcome.DELETED);
        assertThat(get(History.class).resolve(admin, heir.code(), null, null).url())
                .isEqualTo(URL);
    }

    @Test
    void eraseScrubsAReasonThatQuotesTheTargetAsItWasTyped() {
        LinkView link = shortening.shorten(admin, LinkRequest.to("https://Straße.example/müller"));
        changes.delete(admin, link.id(), "About https://Straße.example/müller, again");
        changes.erase(admin, link.id(), "Asked to");
        assertThat(events(link).get(1).reason()).isEqualTo("About [erased], again");
    }

    @Test
    void holdNeedsMoreThanAThousandAndMoreThanATenth() {
        assertThat(List.of(
                        Reclaimer.isUnusual(1000, 1000),
                        Reclaimer.isUnusual(1001, 10_010),
                        Reclaimer.isUnusual(1001, 10_009)))
                .containsExactly(false, false, true);
    }
}
