package org.shortener.pool.generator;

import jakarta.ejb.Asynchronous;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import org.shortener.platform.PeriodicTask;

/** Fetches a node's next range in the background, before a create needs it. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class RangePrefetchService {
    @Inject
    RangeAllocator ranges;

    @Asynchronous
    public void fetchAhead(@Observes RangeLow low) {
        new PeriodicTask("Fetching a range of codes", () -> ranges.fetchAhead(low.region())).run();
    }
}
