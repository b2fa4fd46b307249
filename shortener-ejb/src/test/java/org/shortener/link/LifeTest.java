package org.shortener.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shortener.policy.Policy;
import org.shortener.settings.Span;

class LifeTest {
    private static final Policy POLICY = new Policy(Span.parse("P3M"), Span.parse("P1M"), Span.parse("P6M"), false);
    private static final Life NEW = new Life(State.ACTIVE, day("2030-01-15"), day("2030-01-15"), false, false);

    private static Instant day(String date) {
        return Instant.parse(date + "T03:00:00Z");
    }

    @Test
    void idleLinkGoesThroughGraceAndQuarantine() {
        Life life = NEW;
        for (String date : List.of("2030-04-15", "2030-05-15", "2030-11-15")) {
            assertThat(life.isDue(POLICY, day(date).minusMillis(1))).isFalse();
            assertThat(life.isDue(POLICY, day(date))).isTrue();
            life = life.advanced(day(date));
        }
        assertThat(life.state()).isEqualTo(State.RELEASED);
        assertThat(life.isDue(POLICY, day("2099-01-01"))).isFalse();
    }

    @Test
    void outageOfTheJobNeverShortensTheGraceMonth() {
        assertThat(NEW.deletesAt(POLICY, day("2030-01-15"))).contains(day("2030-05-15"));
        assertThat(NEW.deletesAt(POLICY, day("2031-01-01"))).contains(day("2031-02-01"));
        assertThat(NEW.advanced(day("2031-01-01")).isDue(POLICY, day("2031-01-31")))
                .isFalse();
    }

    @Test
    void visitDuringGraceMonthRevivesLink() {
        Life revived = NEW.advanced(day("2030-04-15")).wanted(day("2030-05-01"));
        assertThat(revived).isEqualTo(new Life(State.ACTIVE, day("2030-05-01"), day("2030-05-01"), false, false));
    }

    @Test
    void requestRestartsTheQuarantineEvenOfAReleasedCode() {
        for (State state : List.of(State.DELETED, State.RELEASED)) {
            assertThat(NEW.enter(state, day("2030-02-01"))
                            .wanted(day("2030-03-01"))
                            .quarantineEndsAt(POLICY))
                    .contains(day("2030-09-01"));
        }
    }

    @Test
    void pinSparesALiveLinkAndAKeptCodeIsNeverReleased() {
        Instant later = day("2099-01-01");
        Life pinned = new Life(State.ACTIVE, NEW.since(), NEW.since(), true, false);
        assertThat(pinned.isDue(POLICY, later)).isFalse();
        assertThat(pinned.deletesAt(POLICY, later)).isEmpty();
        assertThat(pinned.enter(State.DELETED, NEW.since()).isDue(POLICY, later))
                .isTrue();
        assertThat(new Life(State.DELETED, NEW.since(), NEW.since(), false, true).isDue(POLICY, later))
                .isFalse();
    }

    @Test
    void neverTurnsAStepOff() {
        Policy keep = new Policy(POLICY.idle(), Span.NEVER, POLICY.quarantine(), false);
        assertThat(NEW.deletesAt(keep, NEW.since())).isEmpty();
        assertThat(NEW.advanced(NEW.since()).isDue(keep, day("2099-01-01"))).isFalse();
    }

    @Test
    void markedLinkGoesByTheIdleSpanAndThePauseAsTheyAreNow() {
        Life marked = NEW.advanced(day("2030-04-15"));
        Policy longer = new Policy(Span.parse("P1Y"), POLICY.grace(), POLICY.quarantine(), false);
        assertThat(marked.deletesAt(longer, marked.since())).contains(day("2031-02-15"));
        assertThat(marked.isDue(longer, day("2031-02-14"))).isFalse();
        assertThat(marked.isDue(longer, day("2031-02-15"))).isTrue();
        Policy never = new Policy(Span.NEVER, POLICY.grace(), POLICY.quarantine(), false);
        assertThat(marked.isDue(never, day("2099-01-01"))).isFalse();
        assertThat(marked.deletesAt(never, marked.since())).isEmpty();
        assertThat(marked.deletesAt(
                        new Policy(POLICY.idle(), POLICY.grace(), POLICY.quarantine(), true), marked.since()))
                .isEmpty();
    }
}
