package org.shortener.visit.buffer;

import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.shortener.link.VisitDelta;
import org.shortener.link.edit.VisitRecorder;
import org.shortener.platform.Component;
import org.shortener.statistics.RollupWriter;
import org.shortener.storage.Database;
import org.shortener.storage.QuarterHour;
import org.shortener.visit.store.SingleVisit;
import org.shortener.visit.store.VisitRepository;

/** Writes a batch of visits in one transaction: to their links' counts, to the rollups, and as single visits. */
@Component
class VisitWriter {
    private final Database database;
    private final VisitRecorder links;
    private final RollupWriter rollups;
    private final VisitRepository visits;

    @Inject
    VisitWriter(Database database, VisitRecorder links, RollupWriter rollups, VisitRepository visits) {
        this.database = database;
        this.links = links;
        this.rollups = rollups;
        this.visits = visits;
    }

    void write(VisitBatch batch) {
        List<Long> ids = batch.links().stream().map(LinkVisits::linkId).toList();
        Map<Long, VisitDelta> uses = new HashMap<>();
        batch.links().forEach(link -> link.uncounted().ifPresent(use -> uses.put(link.linkId(), use)));
        Set<RollupWriter.Key> keys = new HashSet<>();
        for (LinkVisits link : batch.links()) {
            link.seen().forEach(visit -> keys.add(new RollupWriter.Key(link.linkId(), QuarterHour.of(visit.at()))));
            bareVisits(link).ifPresent(use -> keys.add(new RollupWriter.Key(link.linkId(), QuarterHour.of(use.at()))));
        }
        database.run(tx -> {
            Map<Long, VisitRecorder.LinkScopes> linkScopes = links.record(tx, ids, uses);
            RollupWriter.Change change = rollups.change(tx, keys, linkScopes);
            Map<Long, List<SingleVisit>> kept = new LinkedHashMap<>();
            for (LinkVisits link : batch.links()) {
                VisitRecorder.LinkScopes scopesOfLink = linkScopes.get(link.linkId());
                if (scopesOfLink != null) {
                    link.seen()
                            .forEach(visit -> visit.addTo(
                                    change.of(new RollupWriter.Key(link.linkId(), QuarterHour.of(visit.at())))));
                    bareVisits(link)
                            .ifPresent(use -> change.of(new RollupWriter.Key(link.linkId(), QuarterHour.of(use.at())))
                                    .add(use.people(), use.bots()));
                    if (!scopesOfLink.erased()) {
                        kept.put(
                                link.linkId(),
                                link.seen().stream().map(ParsedVisit::single).toList());
                    }
                }
            }
            visits.add(tx, kept);
            change.write();
        });
    }

    private static Optional<VisitDelta> bareVisits(LinkVisits link) {
        return Optional.ofNullable(link.bare()).filter(VisitDelta::hasVisits);
    }
}
