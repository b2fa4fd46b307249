package org.shortener.settings;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;

/** The strategy by which a region generates the code for a new link. */
public enum CodeStrategy {
    /** Claimed from the region's pool table, which the nanny fills. */
    POOL,
    /** Drawn at random on the node, with no read. */
    LOCAL,
    /** Numbers from a database counter, taken 1,000 at a time and scrambled. */
    RANGE,
    /** A Snowflake id. */
    SNOWFLAKE,
    /** A hash of the owner, the domain and the target. */
    HASH;

    public static CodeStrategy parse(String text) {
        return Arrays.stream(values())
                .filter(strategy -> strategy.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("must be one of "
                        + Arrays.stream(values()).map(CodeStrategy::toString).collect(joining(", "))));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
