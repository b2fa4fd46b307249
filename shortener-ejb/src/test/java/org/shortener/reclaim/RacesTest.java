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
import org.shortener.audit.ChangeCause;
import org.shortener.code.RegistryEntry;
import org.shortener.code.RegistryRepository;
import org.shortener.code.ShortAddress;
import org.shortener.domain.DomainResolver;
import org.shortener.error.ErrorCode;
import org.shortener.link.CachedLink;
import org.shortener.link.LinkState;
import org.shortener.link.VisitDelta;
import org.shortener.link.VisitOutcome;
import org.shortener.link.edit.LinkEdit;
import org.shortener.link.edit.LinkEditor;
import org.shortener.link.edit.LinkVisitUpdater;
import org.shortener.link.query.LinkView;
import org.shortener.link.store.LinkRepository;
import org.shortener.node.OnBothDatabases;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;
import org.shortener.testing.Crowd;
import org.shortener.visit.buffer.VisitBuffer;

/** Forces each race both ways: the first party keeps its transaction open until the second has had time to meet it. */
class RacesTest extends OnBothDatabases {
    private static final ChangeCause RUN = ChangeCause.job("reclamation", 9);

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
    private Function<Tx, Integer> chunk(ReclamationStage stage) {
        ReclamationPlan plan = plan();
        List<Long> due = due(stage);
        assertThat(due).hasSize(1);
        return tx -> get(LinkReclaimer.class).advance(tx, plan, stage, due, RUN);
    }

    private int commit(Function<Tx, Integer> chunk) {
        return get(Database.class).write(chunk);
    }

    private Function<Tx, ?> visitTo(LinkView link) {
        CachedLink known = get(Database.class)
                .read(tx -> get(LinkRepository.class)
                        .find(tx, link.id())
                        .orElseThrow()
                        .forCache());
        return tx -> get(LinkVisitUpdater.class).recordNow(tx, known, VisitDelta.visit(false, node.clock.instant()));
    }

    private LinkView dueFrom(LinkState state) {
        LinkView link = shorten();
        idleUntil(state);
        pass("P1Y");
        return link;
    }

    @Test
    void visitBeforeTheDeleteWins() {
        LinkView link = dueFrom(LinkState.INACTIVE);
        Function<Tx, Integer> delete = chunk(ReclamationStage.DELETE);
        assertThat(race(visitTo(link), () -> commit(delete))).isZero();
        assertThat(reread(link).state()).isEqualTo(LinkState.ACTIVE);
    }

    @Test
    void visitorAfterTheDeleteGetsTheExpiredPageAndRestartsTheQuarantine() {
        LinkView link = dueFrom(LinkState.INACTIVE);
        assertThat(race(chunk(ReclamationStage.DELETE), () -> visit(link)).outcome())
                .isEqualTo(VisitOutcome.DELETED);
        assertThat(reread(link))
                .extracting(LinkView::state, LinkView::visits, LinkView::asks)
                .containsExactly(LinkState.DELETED, 0L, 1L);
    }

    @Test
    void bufferedVisitRevivesALinkThatWasMarkedMeanwhile() {
        LinkView link = dueFrom(LinkState.ACTIVE);
        visit(link);
        race(chunk(ReclamationStage.MARK_INACTIVE), () -> {
            get(VisitBuffer.class).flush();
            return true;
        });
        assertThat(eventTypes(link)).containsExactly("created", "inactivated", "reactivated");
    }

    @Test
    void pinThatLandsMidRunWins() {
        LinkView link = dueFrom(LinkState.INACTIVE);
        Function<Tx, Integer> delete = chunk(ReclamationStage.DELETE);
        changes.edit(admin, link.id(), new LinkEdit().pinned(true));
        assertThat(commit(delete)).isZero();
        assertThat(reread(link).state()).isEqualTo(LinkState.ACTIVE);
    }

    @Test
    void visitorBeforeTheReleaseKeepsTheCodeInQuarantine() {
        LinkView link = dueFrom(LinkState.DELETED);
        Function<Tx, Integer> release = chunk(ReclamationStage.RELEASE);
        assertThat(race(visitTo(link), () -> commit(release))).isZero();
        assertThat(reread(link).state()).isEqualTo(LinkState.DELETED);
    }

    @Test
    void visitorAfterTheReleaseTakesTheCodeBack() {
        LinkView link = dueFrom(LinkState.DELETED);
        assertThat(race(chunk(ReclamationStage.RELEASE), () -> visit(link)).outcome())
                .isEqualTo(VisitOutcome.DELETED);
        assertThat(eventTypes(link)).endsWith("released", "deleted");
        assertThat(refill(1).reused()).isZero();
    }

    @Test
    void restoreBeforeTheClaimKeepsItsCode() {
        LinkView link = dueFrom(LinkState.RELEASED);
        refill(1);
        Function<Tx, ?> restore = tx -> get(LinkEditor.class).change(tx, List.of(link.id()), locked -> {
            locked.restore(ChangeCause.of(admin));
            return true;
        });
        assertThat(race(restore, this::shorten).code()).isNotEqualTo(link.code());
        assertThat(get(Database.class)
                        .<Long>read(tx -> get(LinkRepository.class)
                                .at(tx, new ShortAddress(DomainResolver.DEFAULT, link.code()))
                                .orElseThrow()
                                .id()))
                .isEqualTo(link.id());
    }

    @Test
    void restoreAfterTheClaimIsRefused() {
        LinkView link = dueFrom(LinkState.RELEASED);
        RegistryRepository.Claim claim = new RegistryRepository.Claim(
                new ShortAddress(DomainResolver.DEFAULT, link.code()), 1, RegistryEntry.Hold.HELD, true);
        race(
                tx -> assertThat(get(RegistryRepository.class).claim(tx, List.of(claim)))
                        .containsKey(1L),
                () -> assertRefused("code-reassigned", () -> changes.restore(admin, link.id(), null)));
        assertThat(reread(link).state()).isEqualTo(LinkState.RELEASED);
    }

    @Test
    void restoresAndClaimsAtOnceLeaveEachCodeOneLiveLink() {
        List<LinkView> old = shortenMany(16);
        idleUntil(LinkState.RELEASED);
        refill(16);
        List<String> live = Crowd.of(32, i -> {
            try {
                return i < 16
                        ? changes.restore(admin, old.get(i).id(), null).code()
                        : shorten().code();
            } catch (Refusal lost) {
                assertThat(lost.code()).isEqualTo(ErrorCode.CODE_REASSIGNED);
                return "lost" + i;
            }
        });
        assertThat(live).doesNotHaveDuplicates();
        assertThat(suspectLinks(node)).isEmpty();
    }
}
