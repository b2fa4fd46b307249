package org.shortener.link;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One caller's request for links.
 *
 * @param items each link that it asks for: a draft, or the refusal that judging it gave
 * @param key set if a repeat of the request must get the same answer
 */
record CreateBatch(
        @Nullable Long ownerId, List<Item> items, @Nullable IdempotencyKey key) {
    /** One link of an order. */
    sealed interface Item permits LinkDraft, CreateResult.Refused {}

    List<LinkDraft> drafts() {
        return items.stream()
                .filter(LinkDraft.class::isInstance)
                .map(LinkDraft.class::cast)
                .toList();
    }

    /** A result for each item, taking those of the drafts from the iterator. */
    List<CreateResult> results(Iterator<CreateResult> written) {
        return items.stream()
                .map(item -> item instanceof CreateResult.Refused refused ? refused : written.next())
                .toList();
    }
}
