package org.shortener.link;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.storage.KeysetQuery;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/**
 * Finds links by tag. A link's own row has its tags, and this table only repeats them. There is no table of tags, so
 * links that bring the same new tag at once have nothing to race for.
 */
final class TagRepository {
    private TagRepository() {}

    static void add(Tx tx, List<Link> links) {
        tx.insert(
                "INSERT INTO link_tag (tag, id, tag_owner)",
                links.stream()
                        .flatMap(link -> link.tags().names().stream()
                                .map(tag -> List.<Object>of(tag, link.id, requireNonNullElse(link.ownerId, 0L))))
                        .toList(),
                "");
    }

    static void move(Tx tx, Link link, Tags before) {
        tx.update("DELETE FROM link_tag WHERE tag IN (?) AND id = ?", before.names(), link.id);
        add(tx, List.of(link));
    }

    /** Has the listing read this index, for one owner's links or everybody's. */
    static void lead(KeysetQuery<Link> listing, String tag, @Nullable Long ownerId) {
        listing.through("link_tag", ownerId == null ? "PRIMARY" : "link_tag_owner", "tag = ?", tag)
                .byId("tag_owner = ?", ownerId);
    }

    /** The tags in use after this one, in order. */
    static List<String> after(Tx tx, @Nullable Long ownerId, String tag, int limit) {
        String order = " AND tag > ? ORDER BY tag LIMIT " + limit;
        return ownerId == null
                ? tx.list(RowMapper.TEXT, "SELECT DISTINCT tag FROM link_tag WHERE TRUE" + order, tag)
                : tx.list(
                        RowMapper.TEXT, "SELECT DISTINCT tag FROM link_tag WHERE tag_owner = ?" + order, ownerId, tag);
    }

    /** The ids of the tag's links after this one, in order. */
    static List<Long> links(Tx tx, @Nullable Long ownerId, String tag, long afterId, int limit) {
        String rest = " tag = ? AND id > ? ORDER BY id LIMIT " + limit;
        return ownerId == null
                ? tx.list(RowMapper.LONG, "SELECT id FROM link_tag WHERE" + rest, tag, afterId)
                : tx.list(
                        RowMapper.LONG,
                        "SELECT id FROM link_tag WHERE tag_owner = ? AND" + rest,
                        ownerId,
                        tag,
                        afterId);
    }
}
