package org.shortener.integrity;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.shortener.code.RegistryEntry;
import org.shortener.code.RegistryRepository;
import org.shortener.code.ShortAddress;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** Checks that each registry row names a link with that code, and that the code's events are numbered without a gap. */
@Component
public class CodeCheck {
    public static final ShortAddress START = new ShortAddress(0, "");

    private record Numbering(long count, long first, long last) {}

    private final RegistryRepository registry;

    @Inject
    CodeCheck(RegistryRepository registry) {
        this.registry = registry;
    }

    public CheckResult<ShortAddress> scan(Tx tx, ShortAddress after, int limit) {
        List<RegistryEntry> rows = registry.after(tx, after, limit);
        return new CheckResult<>(
                rows.size(),
                violations(tx, rows).stream().map(Map.Entry::getKey).distinct().toList(),
                rows.size() < limit ? null : rows.getLast().address());
    }

    public List<String> confirm(Tx tx, List<ShortAddress> suspects) {
        return violations(tx, registry.lock(tx, suspects).values()).stream()
                .map(Map.Entry::getValue)
                .toList();
    }

    private static List<Map.Entry<ShortAddress, String>> violations(Tx tx, Collection<RegistryEntry> rows) {
        Map<Long, ShortAddress> links = tx
                .list(
                        row -> Map.entry(row.getLong(1), new ShortAddress(row.getLong(2), row.getString(3))),
                        "SELECT id, domain_id, code FROM link WHERE id IN (?)",
                        rows.stream().map(RegistryEntry::linkId).toList())
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        Map<ShortAddress, Numbering> numberings = tx
                .list(
                        row -> Map.entry(
                                new ShortAddress(row.getLong(1), row.getString(2)),
                                new Numbering(row.getLong(3), row.getLong(4), row.getLong(5))),
                        tx.dialect().selectGroups() + " domain_id, code, COUNT(*), MIN(seq), MAX(seq) FROM audit_event"
                                + tx.dialect().using("event_code") + " WHERE code IN (?) GROUP BY code, domain_id",
                        rows.stream().map(row -> row.address().code()).toList())
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<Map.Entry<ShortAddress, String>> found = new ArrayList<>();
        for (RegistryEntry row : rows) {
            ShortAddress address = row.address();
            if (!address.equals(links.get(row.linkId()))) {
                found.add(Map.entry(
                        address,
                        "The registry gives the code %s to link %s, which does not have it."
                                .formatted(address.code(), row.linkId())));
            }
            Numbering numbering = numberings.getOrDefault(address, new Numbering(0, 0, 0));
            if (!numbering.equals(new Numbering(row.seq(), 1, row.seq()))) {
                found.add(Map.entry(
                        address,
                        "The sequence of the code %s has a gap: it should have events 1 to %s, and has %s, from %s to %s."
                                .formatted(
                                        address.code(),
                                        row.seq(),
                                        numbering.count(),
                                        numbering.first(),
                                        numbering.last())));
            }
        }
        return found;
    }
}
