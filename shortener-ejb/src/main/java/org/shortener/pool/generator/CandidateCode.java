package org.shortener.pool.generator;

import org.shortener.pool.region.RegionConfig;

/** A code that a new link may try to claim, and where it came from. */
public record CandidateCode(String code, From from) {
    /** Where a code came from. */
    public enum From {
        /** Generated for this link, or chosen by its owner. */
        NOT_POOLED,
        /** The pool, which the nanny had put it into fresh. */
        POOL_FRESH,
        /** The pool, after an earlier link released it. */
        POOL_RELEASED
    }

    static CandidateCode made(RegionConfig region, String body) {
        return new CandidateCode(region.region().name() + body, From.NOT_POOLED);
    }
}
