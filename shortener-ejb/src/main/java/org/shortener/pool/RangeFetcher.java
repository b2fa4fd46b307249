package org.shortener.pool;

import jakarta.ejb.Asynchronous;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import org.shortener.platform.Chore;

/** Fetches a node's next range in the background, before a create needs it. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class RangeFetcher {
    @Inject
    Ranges ranges;

    @Asynchronous
    public void fetchAhead(@Observes RangeLow low) {
        new Chore("Fetching a range of codes", () -> ranges.fetchAhead(low.region())).run();
    }
}
