package org.shortener.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.ChangeCause;
import org.shortener.code.RegistryEntry;
import org.shortener.code.RegistryRepository;
import org.shortener.code.ShortAddress;
import org.shortener.platform.Component;
import org.shortener.pool.RegionConfig;
import org.shortener.pool.RegionRepository;
import org.shortener.storage.Tx;

/** Brings imported links in. It never changes a link that is there, so importing a file twice changes nothing. */
@Component
public class LinkImporter {
    /** What becomes of an arrival. */
    public enum Verdict {
        NEW,
        /** A link with its code, or without one a link of its owner's, has its target already. */
        UNCHANGED,
        /** Its code belongs to a link with another target, or to one that the caller may not read. */
        CONFLICT
    }

    /** The verdicts, and the links of undone imports that are in the way of the new ones. */
    private record Checked(List<Verdict> verdicts, List<Long> undone) {}

    private final RegistryRepository registry;
    private final LinkWriter writer;
    private final LinkEditor editor;
    private final RegionRepository regions;

    @Inject
    LinkImporter(RegistryRepository registry, LinkWriter writer, LinkEditor editor, RegionRepository regions) {
        this.registry = registry;
        this.writer = writer;
        this.editor = editor;
        this.regions = regions;
    }

    /** What {@link #bringIn} would do. */
    public List<Verdict> foresee(Tx tx, Caller caller, List<ImportedLink> arrivals) {
        return check(tx, caller, arrivals).verdicts();
    }

    public List<Verdict> bringIn(Tx tx, Caller caller, List<ImportedLink> arrivals, ChangeCause cause) {
        Checked checked = check(tx, caller, arrivals);
        editor.change(
                tx, checked.undone(), link -> link.makeWay(cause.because("Its owner has imported the code again")));
        RegionConfig region = regions.find(tx, regions.home()).orElseThrow();
        List<Verdict> verdicts = new ArrayList<>(checked.verdicts());
        List<Integer> fresh = IntStream.range(0, arrivals.size())
                .filter(i -> verdicts.get(i) == Verdict.NEW)
                .boxed()
                .toList();
        List<CreateResult> made = writer.write(
                tx,
                fresh.stream()
                        .map(i -> draft(arrivals.get(i), region, cause, isCounted(arrivals, verdicts, i)))
                        .toList());
        for (int i = 0; i < made.size(); i++) {
            if (made.get(i) instanceof CreateResult.Refused) {
                verdicts.set(fresh.get(i), Verdict.CONFLICT);
            }
        }
        return verdicts;
    }

    private static LinkDraft draft(ImportedLink link, RegionConfig region, ChangeCause cause, boolean counted) {
        return new LinkDraft(
                link.target(),
                link.code(),
                link.domainId(),
                region,
                link.ownerId(),
                link.title(),
                link.tags(),
                link.pinned(),
                link.options(),
                false,
                cause,
                counted ? link.past().withoutVisits() : link.past());
    }

    /** Whether an earlier code of the same row has its total. */
    private static boolean isCounted(List<ImportedLink> arrivals, List<Verdict> verdicts, int index) {
        return IntStream.iterate(
                        index - 1, i -> i >= 0 && arrivals.get(i).sharesRowWith(arrivals.get(index)), i -> i - 1)
                .anyMatch(i -> verdicts.get(i) != Verdict.CONFLICT);
    }

    private Checked check(Tx tx, Caller caller, List<ImportedLink> arrivals) {
        Map<String, Link> there = linksThere(tx, arrivals);

        Map<String, ImportedLink> earlier = new HashMap<>();
        Checked checked = new Checked(new ArrayList<>(), new ArrayList<>());
        for (ImportedLink arrival : arrivals) {
            Link link = there.get(arrival.identity());
            ImportedLink twin = earlier.get(arrival.identity());
            Verdict verdict;
            if (twin != null) {
                verdict = twin.target().equals(arrival.target()) ? Verdict.UNCHANGED : Verdict.CONFLICT;
            } else if (link == null) {
                verdict = Verdict.NEW;
            } else if (link.isUndoneImport()
                    && !link.blocked
                    && !link.isErased()
                    && Objects.equals(link.ownerId, arrival.ownerId())) {
                // The owner stays the same, so no visitor is surprised, and a mistaken import can be made again.
                checked.undone().add(link.id);
                verdict = Verdict.NEW;
            } else if (isThereAlready(caller, arrival, link)) {
                verdict = Verdict.UNCHANGED;
            } else {
                verdict = link.hold() == RegistryEntry.Hold.FREE ? Verdict.NEW : Verdict.CONFLICT;
            }
            if (verdict == Verdict.NEW) {
                earlier.put(arrival.identity(), arrival);
            }
            checked.verdicts().add(verdict);
        }
        return checked;
    }

    /** A link that the caller may not read is never compared, or the verdict would confirm a guess at its target. */
    private static boolean isThereAlready(Caller caller, ImportedLink arrival, Link link) {
        return (caller.is(link.ownerId) || caller.may(Permission.READ_ALL_LINKS))
                && !link.isUndoneImport()
                && (link.isErased()
                        ? arrival.past().erased()
                        : arrival.target().url().equals(link.url));
    }

    /** By the identity of the arrivals that they stand for. */
    private Map<String, Link> linksThere(Tx tx, List<ImportedLink> arrivals) {
        List<ShortAddress> addresses = arrivals.stream()
                .filter(arrival -> arrival.code() != null)
                .map(arrival -> new ShortAddress(
                        arrival.domainId(), requireNonNull(arrival.code()).text()))
                .toList();
        List<Long> holders = registry.read(tx, addresses).values().stream()
                .map(RegistryEntry::linkId)
                .toList();
        Map<String, Link> there = new HashMap<>();
        if (!holders.isEmpty()) {
            tx.copies(Link.class, "SELECT * FROM link WHERE id IN (?)", holders)
                    .forEach(link -> there.put(link.address().key(), link));
        }
        Map<Long, String> uncoded = arrivals.stream()
                .filter(arrival -> arrival.code() == null)
                .collect(toMap(ImportedLink::urlHash, ImportedLink::identity, (first, second) -> first));
        if (!uncoded.isEmpty()) {
            tx
                    .copies(
                            Link.class,
                            "SELECT link.* FROM (SELECT MAX(id) AS id FROM link"
                                    + tx.dialect().using("link_url")
                                    + " WHERE url_hash IN (?) GROUP BY url_hash) newest JOIN link ON link.id = newest.id",
                            uncoded.keySet())
                    .stream()
                    .filter(link -> !link.isUndoneImport())
                    .forEach(link -> there.put(requireNonNull(uncoded.get(link.urlHash)), link));
        }
        return there;
    }
}
