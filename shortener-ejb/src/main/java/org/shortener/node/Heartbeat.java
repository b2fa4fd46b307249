package org.shortener.node;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.id.IdGenerator;
import org.shortener.platform.Component;

/**
 * Renews the node's machine id and its row in the list of nodes, every five seconds. That is a write, so it also shows a
 * database that answers reads and commits nothing: one that is read-only, full, or without a quorum.
 */
@Component
public class Heartbeat {
    /** With the five seconds between beats, a stall shows within twelve. */
    private static final Duration PATIENCE = Duration.ofSeconds(7);

    private final IdGenerator ids;
    private final NodeRepository roster;
    private final Clock clock;
    private volatile @Nullable Instant tryingSince;

    @Inject
    Heartbeat(IdGenerator ids, NodeRepository roster, Clock clock) {
        this.ids = ids;
        this.roster = roster;
        this.clock = clock;
    }

    /** For one thread at a time. */
    void beat() {
        if (tryingSince == null) {
            tryingSince = clock.instant();
        }
        ids.renew();
        roster.beat();
        tryingSince = null;
    }

    /** How long the node has been trying to commit a heartbeat, if that is too long. */
    public Optional<Duration> stalledFor() {
        return Optional.ofNullable(tryingSince)
                .map(since -> Duration.between(since, clock.instant()))
                .filter(trying -> trying.compareTo(PATIENCE) >= 0);
    }
}
