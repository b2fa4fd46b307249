package org.shortener.link.store;

import static java.util.stream.Collectors.toMap;

import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.link.Link;
import org.shortener.storage.Tx;

/**
 * Writes links' rows in few statements: new links share one, and links that changed in the same way, as a job's do, share one.
 * EclipseLink would send a statement for each link, with all of its columns.
 */
final class LinkRows {
    /** A column of the entity's mapping, and the fields that lead to its value. */
    private record MappedColumn(String name, List<Field> path) {
        @Nullable
        Object valueOf(Link link) {
            try {
                Object value = link;
                for (Field field : path) {
                    value = field.get(value);
                }
                return value;
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static final List<MappedColumn> COLUMNS = columnsOf(Link.class, List.of());
    private static final List<String> NAMES =
            COLUMNS.stream().map(MappedColumn::name).toList();

    /** The table's defaults: false for every flag, and zero for every counter. */
    private static final Map<String, Object> DEFAULTS = COLUMNS.stream()
            .filter(column -> column.path().getLast().getType() == boolean.class
                    || (column.path().getLast().getType() == long.class
                            && column.path().size() > 1))
            .collect(toMap(
                    MappedColumn::name,
                    column -> column.path().getLast().getType() == boolean.class ? (Object) false : (Object) 0L));

    private final List<Link> links;
    private final List<List<@Nullable Object>> before;

    /** Notes the links as they are now. */
    LinkRows(List<Link> links) {
        this.links = links;
        before = links.stream().map(LinkRows::values).toList();
    }

    static void insert(Tx tx, List<Link> links) {
        tx.insertSparse(
                "link", NAMES, DEFAULTS, links.stream().map(LinkRows::values).toList());
    }

    /** Writes what has changed since the links were noted. */
    void update(Tx tx) {
        Map<Map<String, @Nullable Object>, List<Long>> groups = new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            Map<String, @Nullable Object> changes = changes(before.get(i), values(links.get(i)));
            if (!changes.isEmpty()) {
                groups.computeIfAbsent(changes, key -> new ArrayList<>())
                        .add(links.get(i).id());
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
        for (int i = 0; i < NAMES.size(); i++) {
            if (!Objects.equals(old.get(i), now.get(i))) {
                changes.put(NAMES.get(i), now.get(i));
            }
        }
        return changes;
    }

    private static List<@Nullable Object> values(Link link) {
        List<@Nullable Object> values = new ArrayList<>(COLUMNS.size());
        COLUMNS.forEach(column -> values.add(column.valueOf(link)));
        return values;
    }

    private static List<MappedColumn> columnsOf(Class<?> type, List<Field> parents) {
        List<MappedColumn> columns = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            List<Field> path = Stream.concat(parents.stream(), Stream.of(field)).toList();
            field.setAccessible(true);
            if (field.isAnnotationPresent(Embedded.class)) {
                columns.addAll(columnsOf(field.getType(), path));
            } else if (field.isAnnotationPresent(Column.class)) {
                columns.add(new MappedColumn(field.getAnnotation(Column.class).name(), path));
            }
        }
        return columns;
    }
}
