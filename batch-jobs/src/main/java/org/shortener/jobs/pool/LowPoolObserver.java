package org.shortener.jobs.pool;

import jakarta.ejb.Asynchronous;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import org.shortener.platform.PeriodicTask;
import org.shortener.pool.refill.PoolLow;

/** Starts a refill as soon as this node sees a pool run low, without waiting for the timer. */
@Singleton
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionManagement(TransactionManagementType.BEAN)
public class LowPoolObserver {
    @Inject
    NannyJob nanny;

    private final PeriodicTask refill = new PeriodicTask("Refilling a low pool", () -> nanny.refillLowPools());

    @Asynchronous
    public void onPoolLow(@Observes PoolLow event) {
        refill.run();
    }
}
