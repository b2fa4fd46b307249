package org.shortener.jobs;

import org.shortener.storage.Tx;

/** The item of a chunk step: what is to be done about one stretch of rows. It may run more than once. */
@FunctionalInterface
public interface Work {
    Progress doIn(Tx tx);
}
