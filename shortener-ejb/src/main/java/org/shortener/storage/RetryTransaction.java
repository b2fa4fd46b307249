package org.shortener.storage;

/** Thrown inside a transaction that first needs something done outside it. The transaction then runs again. */
public final class RetryTransaction extends RuntimeException {
    private final transient Runnable preparation;

    public RetryTransaction(Runnable preparation) {
        super(null, null, false, false);
        this.preparation = preparation;
    }

    void prepare() {
        preparation.run();
    }
}
