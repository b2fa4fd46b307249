package org.shortener.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.shortener.platform.Refusal;

class HeartbeatTest extends OnBothDatabases {
    @Test
    void heartbeatThatDoesNotCommitShowsAsAStall() {
        Heartbeat heartbeat = get(Heartbeat.class);
        heartbeat.beat();
        node.clock.advance(Duration.ofMinutes(1));
        assertThat(heartbeat.stalledFor()).isEmpty();

        for (int beat = 0; beat < 2; beat++) {
            assertThat(heartbeat.stalledFor()).isEmpty();
            node.faults.loseNextCommitAnswer();
            assertThatThrownBy(heartbeat::beat).isInstanceOf(Refusal.class);
            node.clock.advance(Duration.ofSeconds(5));
        }
        assertThat(heartbeat.stalledFor()).isPresent();

        heartbeat.beat();
        assertThat(heartbeat.stalledFor()).isEmpty();
    }
}
