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
record Order(
        @Nullable Long ownerId, List<Item> items, @Nullable Idempotency key) {
    /** One link of an order. */
    sealed interface Item permits Draft, Creation.Refused {}

    List<Draft> drafts() {
        return items.stream()
                .filter(Draft.class::isInstance)
                .map(Draft.class::cast)
                .toList();
    }

    /** A result for each item, taking those of the drafts from the iterator. */
    List<Creation> results(Iterator<Creation> written) {
        return items.stream()
                .map(item -> item instanceof Creation.Refused refused ? refused : written.next())
                .toList();
    }
}
