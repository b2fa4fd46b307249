package org.shortener.pool.generator;

import org.shortener.pool.region.RegionConfig;

/** A code that a new link may try to claim, and where it came from. */
public record CandidateCode(String code, From from) {
    /** Where a code came from. */
    public enum From {
        /** Made just now. */
        NODE,
        /** The pool, which the nanny had put it into fresh. */
        POOL,
        /** The pool, after an earlier link released it. */
        RELEASE
    }

    static CandidateCode made(RegionConfig region, String body) {
        return new CandidateCode(region.region().name() + body, From.NODE);
    }
}
