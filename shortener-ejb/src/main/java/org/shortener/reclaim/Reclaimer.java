package org.shortener.reclaim;

import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.Cause;
import org.shortener.link.Life;
import org.shortener.link.LinkCounts;
import org.shortener.link.LinkEditor;
import org.shortener.link.Scope;
import org.shortener.platform.Component;
import org.shortener.platform.Text;
import org.shortener.settings.Span;
import org.shortener.storage.Tx;

/** Finds the links that are due, by an index that holds no others before them, and moves them on. */
@Component
public class Reclaimer {
    private static final long ALWAYS_ORDINARY = 1000;

    /** A link's place in the index. */
    public record Position(Instant since, long linkId) {
        public static final Position START = new Position(Instant.EPOCH, 0);
    }

    /**
     * A stretch of the index.
     *
     * @param next where to read on, or null at the end
     */
    public record Found(List<Long> due, @Nullable Position next) {}

    private final LinkEditor editor;
    private final LinkCounts counts;

    @Inject
    Reclaimer(LinkEditor editor, LinkCounts counts) {
        this.editor = editor;
        this.counts = counts;
    }

    public Found find(Tx tx, Plan plan, Stage stage, Position after, int limit) {
        Span span = Life.span(stage.from(), plan.policy());
        List<Position> rows = tx.list(
                row -> new Position(Instant.ofEpochMilli(row.getLong(1)), row.getLong(2)),
                "SELECT since, id FROM link" + tx.dialect().using("link_due")
                        + " WHERE state = ? AND exempt = FALSE AND since >= ? AND since <= ? AND (since > ? OR id > ?)"
                        + " ORDER BY since, id LIMIT " + limit,
                stage.from(),
                after.since(),
                span.latestPassedStart(plan.asOf()),
                after.since(),
                after.linkId());
        return new Found(
                rows.stream()
                        .filter(row -> span.hasPassed(row.since(), plan.asOf()))
                        .map(Position::linkId)
                        .toList(),
                rows.size() < limit ? null : rows.getLast());
    }

    /** Moves those of the links that are still due under the lock, and returns their number. */
    public int advance(Tx tx, Plan plan, Stage stage, List<Long> linkIds, Cause run) {
        Cause cause = run.because(stage.reason(plan.policy()));
        return Collections.frequency(
                editor.change(tx, linkIds, link -> link.advance(stage.from(), plan.policy(), plan.asOf(), cause)),
                true);
    }

    /** Why a scheduled run that would delete so many links must wait for an operator, if it must. */
    public Optional<String> reasonToHold(Tx tx, long deletions) {
        long live = counts.live(tx, Scope.ALL);
        return isUnusual(deletions, live)
                ? Optional.of(("This run would delete %s of the %s live links, so it changed nothing."
                                + " If that is right, start a run by hand.")
                        .formatted(Text.number(deletions), Text.number(live)))
                : Optional.empty();
    }

    static boolean isUnusual(long deletions, long live) {
        return deletions > ALWAYS_ORDINARY && deletions * 10 > live;
    }
}
