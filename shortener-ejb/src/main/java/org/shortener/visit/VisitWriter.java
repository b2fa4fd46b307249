package org.shortener.visit;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.shortener.link.LinkUse;
import org.shortener.link.Use;
import org.shortener.platform.Component;
import org.shortener.statistics.Rollups;
import org.shortener.storage.Database;
import org.shortener.storage.Quarter;

/** Writes a batch of visits in one transaction: to their links' counts, to the rollups, and as single visits. */
@Component
class VisitWriter {
    private final Database database;
    private final LinkUse links;
    private final Rollups rollups;
    private final SingleVisits singles;

    @Inject
    VisitWriter(Database database, LinkUse links, Rollups rollups, SingleVisits singles) {
        this.database = database;
        this.links = links;
        this.rollups = rollups;
        this.singles = singles;
    }

    void write(VisitBatch batch) {
        List<Long> ids = batch.links().stream().map(LinkVisits::linkId).toList();
        Map<Long, Use> uses = new HashMap<>();
        batch.links().forEach(link -> link.uncounted().ifPresent(use -> uses.put(link.linkId(), use)));
        Set<Rollups.Key> keys = new HashSet<>();
        for (LinkVisits link : batch.links()) {
            link.seen().forEach(visit -> keys.add(new Rollups.Key(link.linkId(), Quarter.of(visit.at()))));
            bareVisits(link).ifPresent(use -> keys.add(new Rollups.Key(link.linkId(), Quarter.of(use.at()))));
        }
        database.run(tx -> {
            Map<Long, LinkUse.Filing> filings = links.record(tx, ids, uses);
            Rollups.Change change = rollups.change(tx, keys, filings);
            List<LinkVisits> kept = new ArrayList<>();
            for (LinkVisits link : batch.links()) {
                LinkUse.Filing filing = filings.get(link.linkId());
                if (filing != null) {
                    link.seen()
                            .forEach(visit ->
                                    visit.addTo(change.of(new Rollups.Key(link.linkId(), Quarter.of(visit.at())))));
                    bareVisits(link)
                            .ifPresent(use -> change.of(new Rollups.Key(link.linkId(), Quarter.of(use.at())))
                                    .add(use.people(), use.bots()));
                    kept.addAll(filing.erased() ? List.of() : List.of(link));
                }
            }
            singles.add(tx, kept);
            change.write();
        });
    }

    private static Optional<Use> bareVisits(LinkVisits link) {
        return Optional.ofNullable(link.bare()).filter(Use::hasVisits);
    }
}
