package org.shortener.id;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shortener.testing.Refusals.assertRefused;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.shortener.link.VisitOutcome;
import org.shortener.node.NodeLifecycle;
import org.shortener.node.OnBothDatabases;
import org.shortener.node.TestNode;
import org.shortener.storage.Database;

class IdGeneratorTest extends OnBothDatabases {
    private static SnowflakeId next(TestNode on) {
        return SnowflakeId.of(
                on.get(Database.class).write(tx -> on.get(IdGenerator.class).next()));
    }

    @Test
    void idsRiseEvenWhenAMillisecondIsUsedUpOrTheClockStepsBackALittle() {
        List<Long> ids = new ArrayList<>();
        IdGenerator source = get(IdGenerator.class);
        for (int i = 0; i < 50_000; i++) {
            ids.add(source.next());
            if (i == 25_000) {
                node.clock.advance(Duration.ofMillis(-200));
            }
        }
        assertThat(ids).isSorted();
        assertThat(Set.copyOf(ids)).hasSameSizeAs(ids);
    }

    @Test
    void clockThatStepsBackFarIsRefusedAndHealthSaysWhy() {
        shorten();
        node.clock.advance(Duration.ofMinutes(-10));
        assertRefused("clock-stepped-back", this::shorten);
        assertThat(get(IdGenerator.class).clockProblem()).get().asString().contains("stepped back");
        node.clock.advance(Duration.ofMinutes(10));
        assertThat(shorten().outcome()).isEqualTo(VisitOutcome.REDIRECTS);
        assertThat(get(IdGenerator.class).clockProblem()).isEmpty();
    }

    @Test
    void machineIdPassesOnOnlyAboveItsCeilingAndTheOldHolderTakesAnother() {
        int machine = next(node).machine();
        db.execute("UPDATE machine_lease SET expires_at = 0");
        assertThat(next(anotherNode(Map.of())).machine())
                .as("below the ceiling")
                .isNotEqualTo(machine);

        pass("PT1M");
        assertThat(next(anotherNode(Map.of())).machine())
                .as("above the ceiling")
                .isEqualTo(machine);
        assertThat(next(node).machine()).as("after the stall").isEqualTo(2);
    }

    @Test
    void orderlyStopFreesTheMachineId() {
        int machine = next(node).machine();
        get(NodeLifecycle.class).stop();
        assertThat(next(anotherNode(Map.of())).machine()).isEqualTo(machine);
    }
}
