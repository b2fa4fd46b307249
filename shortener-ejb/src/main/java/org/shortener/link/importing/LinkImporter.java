package org.shortener.link.importing;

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
import org.shortener.audit.ChangeCause;
import org.shortener.code.RegistryEntry;
import org.shortener.code.RegistryRepository;
import org.shortener.code.ShortAddress;
import org.shortener.link.Link;
import org.shortener.link.LinkAccess;
import org.shortener.link.LinkDraft;
import org.shortener.link.create.CreateResult;
import org.shortener.link.create.LinkWriter;
import org.shortener.link.edit.LinkEditor;
import org.shortener.link.store.LinkRepository;
import org.shortener.platform.Component;
import org.shortener.pool.region.RegionConfig;
import org.shortener.pool.region.RegionDirectory;
import org.shortener.storage.Tx;

/** Creates imported links. It never changes a link that is there, so importing a file twice changes nothing. */
@Component
public class LinkImporter {
    /** What becomes of an imported link. */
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
    private final LinkRepository links;
    private final LinkAccess access;
    private final LinkWriter writer;
    private final LinkEditor editor;
    private final RegionDirectory regions;

    @Inject
    LinkImporter(
            RegistryRepository registry,
            LinkWriter writer,
            LinkEditor editor,
            RegionDirectory regions,
            LinkRepository links,
            LinkAccess access) {
        this.links = links;
        this.access = access;
        this.registry = registry;
        this.writer = writer;
        this.editor = editor;
        this.regions = regions;
    }

    /** What {@link #bringIn} would do. */
    public List<Verdict> dryRun(Tx tx, Caller caller, List<ImportedLink> imported) {
        return check(tx, caller, imported).verdicts();
    }

    public List<Verdict> bringIn(Tx tx, Caller caller, List<ImportedLink> imported, ChangeCause cause) {
        Checked checked = check(tx, caller, imported);
        editor.change(
                tx,
                checked.undone(),
                link -> link.releaseForReimport(cause.because("Its owner has imported the code again")));
        RegionConfig region = regions.find(tx, regions.home()).orElseThrow();
        List<Verdict> verdicts = new ArrayList<>(checked.verdicts());
        List<Integer> fresh = IntStream.range(0, imported.size())
                .filter(i -> verdicts.get(i) == Verdict.NEW)
                .boxed()
                .toList();
        List<CreateResult> made = writer.write(
                tx,
                fresh.stream()
                        .map(i -> draft(imported.get(i), region, cause, isCounted(imported, verdicts, i)))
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
    private static boolean isCounted(List<ImportedLink> imported, List<Verdict> verdicts, int index) {
        return IntStream.iterate(
                        index - 1, i -> i >= 0 && imported.get(i).sharesRowWith(imported.get(index)), i -> i - 1)
                .anyMatch(i -> verdicts.get(i) != Verdict.CONFLICT);
    }

    private Checked check(Tx tx, Caller caller, List<ImportedLink> imported) {
        Map<String, Link> there = linksThere(tx, imported);

        Map<String, ImportedLink> earlier = new HashMap<>();
        Checked checked = new Checked(new ArrayList<>(), new ArrayList<>());
        for (ImportedLink row : imported) {
            Link link = there.get(row.identity());
            ImportedLink first = earlier.get(row.identity());
            Verdict verdict;
            if (first != null) {
                verdict = first.target().equals(row.target()) ? Verdict.UNCHANGED : Verdict.CONFLICT;
            } else if (link == null) {
                verdict = Verdict.NEW;
            } else if (link.isUndoneImport()
                    && !link.isBlocked()
                    && !link.isErased()
                    && Objects.equals(link.ownerId(), row.ownerId())) {
                // The owner stays the same, so no visitor is surprised, and a mistaken import can be made again.
                checked.undone().add(link.id());
                verdict = Verdict.NEW;
            } else if (isThereAlready(caller, row, link)) {
                verdict = Verdict.UNCHANGED;
            } else {
                verdict = link.hold() == RegistryEntry.Hold.FREE ? Verdict.NEW : Verdict.CONFLICT;
            }
            if (verdict == Verdict.NEW) {
                earlier.put(row.identity(), row);
            }
            checked.verdicts().add(verdict);
        }
        return checked;
    }

    /** A link that the caller may not read is never compared, or the verdict would confirm a guess at its target. */
    private boolean isThereAlready(Caller caller, ImportedLink row, Link link) {
        return access.mayRead(caller, link.ownerId())
                && !link.isUndoneImport()
                && (link.isErased() ? row.past().erased() : row.target().url().equals(link.url()));
    }

    /** By the identity of the imported links that they stand for. */
    private Map<String, Link> linksThere(Tx tx, List<ImportedLink> imported) {
        List<ShortAddress> addresses = imported.stream()
                .filter(row -> row.code() != null)
                .map(row -> new ShortAddress(
                        row.domainId(), requireNonNull(row.code()).text()))
                .toList();
        List<Long> holders = registry.read(tx, addresses).values().stream()
                .map(RegistryEntry::linkId)
                .toList();
        Map<String, Link> there = new HashMap<>();
        if (!holders.isEmpty()) {
            links.findAll(tx, holders)
                    .values()
                    .forEach(link -> there.put(link.address().key(), link));
        }
        Map<Long, String> uncoded = imported.stream()
                .filter(row -> row.code() == null)
                .collect(toMap(ImportedLink::urlHash, ImportedLink::identity, (first, second) -> first));
        if (!uncoded.isEmpty()) {
            links.findAll(tx, links.newestByUrlHash(tx, uncoded.keySet()).values()).values().stream()
                    .filter(link -> !link.isUndoneImport())
                    .forEach(link -> there.put(requireNonNull(uncoded.get(link.urlHash())), link));
        }
        return there;
    }
}
