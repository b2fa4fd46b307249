package org.shortener.link;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.audit.ReasonScrubber;
import org.shortener.code.Region;
import org.shortener.code.RegistryEntry;
import org.shortener.code.RegistryRepository;
import org.shortener.code.ShortAddress;
import org.shortener.platform.Component;
import org.shortener.pool.CodeAllocator;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Tx;

/**
 * The one way to change links. It locks their rows and then their codes' registry rows, so each decision is made from
 * the row as it is at that moment, and it keeps the registry, the pools, the counts, the audit trail and every node's
 * cache in step with what is decided.
 */
@Component
public class LinkEditor {
    private final RegistryRepository registry;
    private final CodeAllocator supply;
    private final AuditLog audit;
    private final ChangeFeed feed;
    private final LinkCounts counts;
    private final Clock clock;
    private final Event<Regrouped> regrouped;
    private final Event<LinkErased> erased;

    @Inject
    LinkEditor(
            RegistryRepository registry,
            CodeAllocator supply,
            AuditLog audit,
            ChangeFeed feed,
            LinkCounts counts,
            Clock clock,
            Event<Regrouped> regrouped,
            Event<LinkErased> erased) {
        this.regrouped = regrouped;
        this.erased = erased;
        this.registry = registry;
        this.supply = supply;
        this.audit = audit;
        this.feed = feed;
        this.counts = counts;
        this.clock = clock;
    }

    /** Applies the action to each of the links that exists, in the order of their ids, and returns what it gave. */
    public <T> List<T> change(Tx tx, Collection<Long> ids, Function<LockedLink, T> action) {
        if (ids.isEmpty()) {
            return List.of();
        }
        List<Link> links = tx.copies(
                Link.class,
                "SELECT * FROM link" + tx.dialect().byKey() + " WHERE id IN (?) ORDER BY id"
                        + tx.dialect().forUpdate(),
                ids);
        Journal journal = new Journal(
                tx, registry.lock(tx, links.stream().map(Link::address).toList()));
        LinkRows updates = new LinkRows(links);
        Instant now = clock.instant();
        List<T> results = links.stream()
                .map(link -> action.apply(new LockedLink(link, journal, now)))
                .toList();
        updates.write(tx);
        journal.close();
        return results;
    }

    /** What follows from the changes of one call, gathered so that it takes a few statements however many they are. */
    final class Journal {
        private final Tx tx;
        private final Map<ShortAddress, RegistryEntry> rows;
        private final Map<ShortAddress, RegistryEntry> changed = new HashMap<>();
        private final List<CodeAllocator.Released> released = new ArrayList<>();
        private final List<ShortAddress> takenBack = new ArrayList<>();

        private Journal(Tx tx, Map<ShortAddress, RegistryEntry> rows) {
            this.tx = tx;
            this.rows = rows;
        }

        boolean isLatestOfItsCode(Link link) {
            RegistryEntry row = rows.get(link.address());
            return row != null && row.linkId() == link.id;
        }

        boolean wasReleasedByForce(Link link) {
            return audit.lastReleases(tx, List.of(link.id)).values().stream()
                    .anyMatch(org.shortener.audit.AuditEvent::wasForced);
        }

        /** Records the change from {@code before} to the link as it now is, with notes on how it came about. */
        void record(
                Link link,
                EventType type,
                ChangeCause cause,
                FieldValues before,
                CountingSnapshot from,
                FieldValues notes) {
            CountingSnapshot to = link.standing();
            counts.changed(tx, from, to);
            if (!from.isInTheScopesOf(to)) {
                TagRepository.move(tx, link, from.tags());
            }
            if (to.visits().total() > 0 && (!from.isInTheScopesOf(to) || from.erased() != to.erased())) {
                regrouped.fire(new Regrouped(tx, link.id));
            }
            FieldValues after = link.facts();
            FieldValues changes = after.unlike(before);
            if (changes.isEmpty()) {
                return;
            }
            ShortAddress address = link.address();
            RegistryEntry old = requireNonNull(rows.get(address), "The registry has lost a code");
            RegistryEntry row = old.next(old.linkId(), old.linkId() == link.id ? link.hold() : old.hold());
            rows.put(address, row);
            changed.put(address, row);
            if (old.hold() != row.hold() && old.hold() == RegistryEntry.Hold.FREE) {
                takenBack.add(address);
            } else if (old.hold() != row.hold()
                    && row.hold() == RegistryEntry.Hold.FREE
                    && link.origin == CodeOrigin.GENERATED) {
                released.add(new CodeAllocator.Released(new Region(link.region), link.id, address));
            }

            audit.linkChanged(
                    tx,
                    type,
                    cause,
                    link.id,
                    address,
                    row.seq(),
                    before.unlike(after),
                    changes.apply(notes.unlike(new FieldValues())));
            feed.announce(tx, ChangeFeed.Topic.CODES, address.key());
        }

        /** Blanks what is kept about the link outside its own row. */
        ReasonScrubber erase(Link link) {
            ReasonScrubber erasure = audit.erase(tx, link.id);
            erased.fire(new LinkErased(tx, link.id, erasure.targets()));
            return erasure;
        }

        private void close() {
            registry.save(tx, changed.values());
            supply.release(tx, released);
            supply.withdraw(tx, takenBack);
        }
    }
}
