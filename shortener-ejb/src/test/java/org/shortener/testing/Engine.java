package org.shortener.testing;

import org.junit.jupiter.api.Assumptions;

/** The databases that every test of storage runs on. {@code scripts/test} starts the MySQL. */
public enum Engine {
    SQLITE,
    MYSQL;

    public static final String MYSQL_VARIABLE = "SHORTENER_TEST_MYSQL";

    /** Skips the test if this engine is not there. */
    public void assumeAvailable() {
        Assumptions.assumeTrue(
                this == SQLITE || System.getenv(MYSQL_VARIABLE) != null, "No MySQL: run scripts/test to get one");
    }
}
