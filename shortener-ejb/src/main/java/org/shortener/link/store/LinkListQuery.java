package org.shortener.link.store;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.link.Link;
import org.shortener.link.LinkState;
import org.shortener.link.Tags;
import org.shortener.storage.Tx;
import org.shortener.storage.paging.CursorPage;
import org.shortener.storage.paging.KeysetQuery;
import org.shortener.storage.paging.PageRequest;

/**
 * A filtered list of links, and the choice of the one index that a page of it reads. What is null does not filter.
 *
 * @param ids the only links that may be in it
 * @param ownerHasFewLinks they are then best read by the owner's index and sorted, and otherwise by the order's own index
 * @param text part of a code, target or title
 */
public record LinkListQuery(
        LinkOrder order,
        @Nullable List<Long> ids,
        @Nullable Long ownerId,
        boolean ownerHasFewLinks,
        @Nullable String tag,
        @Nullable LinkState state,
        @Nullable Long domainId,
        @Nullable String region,
        @Nullable String text) {

    CursorPage<Link> run(Tx tx, PageRequest page) {
        KeysetQuery<Link> query = new KeysetQuery<>(Link.class, "link", Link::id);
        if (ids != null) {
            query.among(ids);
        }
        filterByTagAndOwner(query);
        filterByState(query);
        if (domainId != null) {
            query.filter("domain_id = ?", domainId);
        }
        if (region != null) {
            query.filter("region = ?", region);
        }
        if (text != null) {
            query.containing(text, "code", "url", "title");
        }
        if (order == LinkOrder.OLDEST_FIRST) {
            query.oldestFirst();
        }
        return query.page(tx, page);
    }

    private void filterByTagAndOwner(KeysetQuery<Link> query) {
        if (tag != null && ids == null && order.isById()) {
            TagRepository.readIndex(query, tag, ownerId);
            return;
        }
        if (tag != null) {
            query.filter("INSTR(tags, ?) > 0", Tags.needle(tag));
        }
        if (order.isById() || ownerHasFewLinks) {
            query.by("link_owner", "owner_id = ?", ownerId);
        } else if (ownerId != null) {
            query.filter("owner_id = ?", ownerId);
        }
    }

    private void filterByState(KeysetQuery<Link> query) {
        LinkState wanted = switch (order) {
            case NEWEST_FIRST, OLDEST_FIRST -> state;
            case EXPIRING_FIRST -> LinkState.INACTIVE;
            case LAST_DELETED_FIRST -> LinkState.DELETED;
            case RELEASED -> LinkState.RELEASED;
        };
        if (order == LinkOrder.EXPIRING_FIRST) {
            query.by("link_due", "state = ? AND exempt = FALSE", wanted)
                    .lowestFirst("since", link -> link.life().since().toEpochMilli());
        } else if (wanted != null && wanted.isLive()) {
            query.by("link_state", "state = ? AND deleted_at IS NULL", wanted);
        } else if (wanted != null && order.isById() && query.hasIndex()) {
            query.filter("state = ?", wanted);
        } else if (wanted != null) {
            // The index has these by when they were deleted.
            query.by("link_state", "state = ?", wanted)
                    .highestFirst(
                            "deleted_at",
                            link -> requireNonNull(link.deletion()).at().toEpochMilli());
        }
    }
}
