package org.shortener.reclaim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.shortener.audit.Cause;
import org.shortener.code.Address;
import org.shortener.code.Registration;
import org.shortener.code.Registry;
import org.shortener.domain.Domains;
import org.shortener.integrity.LinkCheck;
import org.shortener.link.Destination;
import org.shortener.link.LinkEdit;
import org.shortener.link.LinkEditor;
import org.shortener.link.LinkUse;
import org.shortener.link.LinkView;
import org.shortener.link.Outcome;
import org.shortener.link.State;
import org.shortener.link.Use;
import org.shortener.node.OnBothDatabases;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;
import org.shortener.testing.Crowd;
import org.shortener.testing.Visitors;
import org.shortener.visit.VisitBuffer;

/** Forces each race both ways: the first party keeps its transaction open until the second has had time to meet it. */
class RacesTest extends OnBothDatabases {
    private static final Cause RUN = Cause.job("reclamation", 9);

    private <T> T race(Function<Tx, ?> first, Supplier<T> second) {
        AtomicReference<CompletableFuture<T>> racing = new AtomicReference<>();
        get(Database.class).write(tx -> {
            Object done = first.apply(tx);
            racing.set(CompletableFuture.supplyAsync(
                    second, task -> Thread.ofPlatform().start(task)));
            LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
            return done;
        });
        return racing.get().join();
    }

    /** A chunk that has read its links already, and has only to write. */
    private Function<Tx, Integer> chunk(Stage stage) {
        Plan plan = plan();
        List<Long> due = due(stage);
        assertThat(due).hasSize(1);
        return tx -> get(Reclaimer.class).advance(tx, plan, stage, due, RUN);
    }

    private int commit(Function<Tx, Integer> chunk) {
        return get(Database.class).write(chunk);
    }

    private Function<Tx, ?> visitTo(LinkView link) {
        Destination known = visit(node, link, Visitors.HEAD).destination();
        return tx -> get(LinkUse.class).recordNow(tx, known, Use.visit(false, node.clock.instant()));
    }

    private LinkView dueFrom(State state) {
        LinkView link = shorten();
        idleUntil(state);
        pass("P1Y");
        return link;
    }

    @Test
    void visitBeforeTheDeleteWins() {
        LinkView link = dueFrom(State.INACTIVE);
        Function<Tx, Integer> delete = chunk(Stage.DELETE);
        assertThat(race(visitTo(link), () -> commit(delete))).isZero();
        assertThat(reread(link).state()).isEqualTo(State.ACTIVE);
    }

    @Test
    void visitorAfterTheDeleteGetsTheExpiredPageAndRestartsTheQuarantine() {
        LinkView link = dueFrom(State.INACTIVE);
        assertThat(race(chunk(Stage.DELETE), () -> visit(link)).outcome()).isEqualTo(Outcome.DELETED);
        assertThat(reread(link))
                .extracting(LinkView::state, LinkView::visits, LinkView::asks)
                .containsExactly(State.DELETED, 0L, 1L);
    }

    @Test
    void bufferedVisitRevivesALinkThatWasMarkedMeanwhile() {
        LinkView link = dueFrom(State.ACTIVE);
        visit(link);
        race(chunk(Stage.MARK_INACTIVE), () -> {
            get(VisitBuffer.class).flush();
            return true;
        });
        assertThat(eventTypes(link)).containsExactly("created", "inactivated", "reactivated");
    }

    @Test
    void pinThatLandsMidRunWins() {
        LinkView link = dueFrom(State.INACTIVE);
        Function<Tx, Integer> delete = chunk(Stage.DELETE);
        changes.edit(admin, link.id(), new LinkEdit().pinned(true));
        assertThat(commit(delete)).isZero();
        assertThat(reread(link).state()).isEqualTo(State.ACTIVE);
    }

    @Test
    void visitorBeforeTheReleaseKeepsTheCodeInQuarantine() {
        LinkView link = dueFrom(State.DELETED);
        Function<Tx, Integer> release = chunk(Stage.RELEASE);
        assertThat(race(visitTo(link), () -> commit(release))).isZero();
        assertThat(reread(link).state()).isEqualTo(State.DELETED);
    }

    @Test
    void visitorAfterTheReleaseTakesTheCodeBack() {
        LinkView link = dueFrom(State.DELETED);
        assertThat(race(chunk(Stage.RELEASE), () -> visit(link)).outcome()).isEqualTo(Outcome.DELETED);
        assertThat(eventTypes(link)).endsWith("released", "deleted");
        assertThat(refill(1).reused()).isZero();
    }

    @Test
    void restoreBeforeTheClaimKeepsItsCode() {
        LinkView link = dueFrom(State.RELEASED);
        refill(1);
        Function<Tx, ?> restore = tx -> get(LinkEditor.class).change(tx, List.of(link.id()), locked -> {
            locked.restore(Cause.of(admin));
            return true;
        });
        assertThat(race(restore, this::shorten).code()).isNotEqualTo(link.code());
        assertThat(visit(link).destination().linkId()).isEqualTo(link.id());
    }

    @Test
    void restoreAfterTheClaimIsRefused() {
        LinkView link = dueFrom(State.RELEASED);
        Registry.Claim claim =
                new Registry.Claim(new Address(Domains.DEFAULT, link.code()), 1, Registration.Hold.HELD, true);
        race(
                tx -> assertThat(get(Registry.class).claim(tx, List.of(claim))).containsKey(1L),
                () -> assertRefused("code-reassigned", () -> changes.restore(admin, link.id(), null)));
        assertThat(reread(link).state()).isEqualTo(State.RELEASED);
    }

    @Test
    void restoresAndClaimsAtOnceLeaveEachCodeOneLiveLink() {
        List<LinkView> old = shortenMany(16);
        idleUntil(State.RELEASED);
        refill(16);
        List<String> live = Crowd.of(32, i -> {
            try {
                return i < 16
                        ? changes.restore(admin, old.get(i).id(), null).code()
                        : shorten().code();
            } catch (Refusal lost) {
                assertThat(lost.code()).isEqualTo("code-reassigned");
                return "lost" + i;
            }
        });
        assertThat(live).doesNotHaveDuplicates();
        assertThat(get(Database.class)
                        .read(tx -> get(LinkCheck.class).scan(tx, 0, 100))
                        .suspects())
                .isEmpty();
    }
}
