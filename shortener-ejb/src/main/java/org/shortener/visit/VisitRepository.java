package org.shortener.visit;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.shortener.id.IdGenerator;
import org.shortener.id.SnowflakeId;
import org.shortener.platform.Component;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.storage.Database;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/** Keeps each visit, for as many days as the settings say. The statistics do not depend on them. */
@Component
public class VisitRepository {
    private static final int ROWS_PER_DELETE = 1000;

    /** One pruning removes at most a million rows, and the next goes on. */
    private static final int DELETES_PER_PRUNING = 1000;

    private final Duration kept;

    private final Database database;
    private final IdGenerator ids;
    private final Clock clock;

    @Inject
    VisitRepository(Database database, IdGenerator ids, Clock clock, Settings settings) {
        this.database = database;
        this.ids = ids;
        this.clock = clock;
        kept = Duration.ofDays(settings.get(Setting.VISIT_DAYS));
    }

    void add(Tx tx, List<LinkVisits> links) {
        if (!kept.isZero()) {
            List<List<Object>> rows = new ArrayList<>();
            for (LinkVisits link : links) {
                List<ParsedVisit> seen = link.seen();
                for (int from = 0; from < seen.size(); from += VisitCodec.MAX_VISITS) {
                    rows.add(row(
                            link.linkId(), seen.subList(from, Math.min(seen.size(), from + VisitCodec.MAX_VISITS))));
                }
            }
            tx.insert("INSERT INTO visit (id, link_id, first_at, visits)", rows, "");
        }
    }

    public void prune() {
        long firstKept = SnowflakeId.firstAt(clock.instant().minus(kept));
        for (int deletes = 0; deletes < DELETES_PER_PRUNING; deletes++) {
            long last = database.read(tx -> tx.number(
                    "SELECT MAX(id) FROM (SELECT id FROM visit WHERE id < ? ORDER BY id LIMIT " + ROWS_PER_DELETE
                            + ") oldest",
                    firstKept));
            if (last == 0) {
                return;
            }
            database.run(tx -> tx.update("DELETE FROM visit WHERE id <= ?", last));
        }
    }

    /** Removes some of a link's visits, and returns whether it has none left. */
    boolean forget(Tx tx, long linkId) {
        List<Long> some =
                tx.list(RowMapper.LONG, "SELECT id FROM visit WHERE link_id = ? LIMIT " + ROWS_PER_DELETE, linkId);
        tx.update("DELETE FROM visit WHERE id IN (?)", some);
        return some.size() < ROWS_PER_DELETE;
    }

    private List<Object> row(long linkId, List<ParsedVisit> seen) {
        Instant first = seen.getFirst().at();
        return List.of(
                ids.next(),
                linkId,
                first,
                VisitCodec.write(first, seen.stream().map(ParsedVisit::single).toList()));
    }
}
