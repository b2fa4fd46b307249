package org.shortener.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.storage.Tx;

/** Writes links' rows in few statements: new links share one, and links that changed in the same way, as a job's do, share one. */
final class LinkRows {
    /** The fallback is the column's default in the table. */
    private record Column(
            String name,
            Function<Link, @Nullable Object> value,
            @Nullable Object fallback) {
        Column(String name, Function<Link, @Nullable Object> value) {
            this(name, value, null);
        }
    }

    private static final List<Column> COLUMNS = List.of(
            new Column("id", link -> link.id),
            new Column("domain_id", link -> link.domainId),
            new Column("code", link -> link.code),
            new Column("origin", link -> link.origin),
            new Column("region", link -> link.region),
            new Column("reassigned", link -> link.reassigned, false),
            new Column("created_at", link -> link.createdAt),
            new Column("owner_id", link -> link.ownerId),
            new Column("tags", link -> link.tags),
            new Column("max_visits", link -> link.maxVisits),
            new Column("password_hash", link -> link.passwordHash),
            new Column("password_set_at", link -> link.passwordSetAt),
            new Column("forward_query", link -> link.forwardQuery, false),
            new Column("bot_visits", link -> link.botVisits, 0L),
            new Column("imported_bot_visits", link -> link.importedBotVisits, 0L),
            new Column("imported_visits", link -> link.importedVisits, 0L),
            new Column("url", link -> link.url),
            new Column("url_hash", link -> link.urlHash),
            new Column("title", link -> link.title),
            new Column("state", link -> link.state),
            new Column("since", link -> link.since),
            new Column("idle_since", link -> link.idleSince),
            new Column("exempt", link -> link.exempt, false),
            new Column("pinned", link -> link.pinned, false),
            new Column("disabled", link -> link.disabled, false),
            new Column("blocked", link -> link.blocked, false),
            new Column("starts_at", link -> link.startsAt),
            new Column("expires_at", link -> link.expiresAt),
            new Column("run_id", link -> link.runId),
            new Column("deleted_at", link -> link.deletedAt),
            new Column("deleted_by", link -> link.deletedBy),
            new Column("delete_reason", link -> link.deleteReason),
            new Column("stopped_at", link -> link.stoppedAt),
            new Column("visits", link -> link.visits, 0L),
            new Column("last_visit_at", link -> link.lastVisitAt),
            new Column("asks", link -> link.asks, 0L),
            new Column("last_ask_at", link -> link.lastAskAt));

    private static final Map<String, Object> DEFAULTS = COLUMNS.stream()
            .filter(column -> column.fallback() != null)
            .collect(toMap(Column::name, column -> requireNonNull(column.fallback())));

    private final List<Link> links;
    private final List<List<@Nullable Object>> before;

    /** Notes the links as they are now. */
    LinkRows(List<Link> links) {
        this.links = links;
        before = links.stream().map(LinkRows::values).toList();
    }

    static List<String> columnNames() {
        return COLUMNS.stream().map(Column::name).toList();
    }

    static void insert(Tx tx, List<Link> links) {
        tx.insertSparse(
                "link",
                columnNames(),
                DEFAULTS,
                links.stream().map(LinkRows::values).toList());
    }

    /** Writes what has changed since the links were noted. */
    void write(Tx tx) {
        Map<Map<String, @Nullable Object>, List<Long>> groups = new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            Map<String, @Nullable Object> changes = changes(before.get(i), values(links.get(i)));
            if (!changes.isEmpty()) {
                groups.computeIfAbsent(changes, key -> new ArrayList<>()).add(links.get(i).id);
            }
        }
        groups.forEach((changes, ids) -> {
            List<@Nullable Object> arguments = new ArrayList<>(changes.values());
            arguments.add(ids);
            tx.update(
                    "UPDATE link SET " + String.join(" = ?, ", changes.keySet()) + " = ? WHERE id IN (?)",
                    arguments.toArray());
        });
    }

    private static Map<String, @Nullable Object> changes(List<@Nullable Object> old, List<@Nullable Object> now) {
        Map<String, @Nullable Object> changes = new LinkedHashMap<>();
        for (int i = 0; i < COLUMNS.size(); i++) {
            if (!Objects.equals(old.get(i), now.get(i))) {
                changes.put(COLUMNS.get(i).name(), now.get(i));
            }
        }
        return changes;
    }

    private static List<@Nullable Object> values(Link link) {
        List<@Nullable Object> values = new ArrayList<>(COLUMNS.size());
        COLUMNS.forEach(column -> values.add(column.value().apply(link)));
        return values;
    }
}
