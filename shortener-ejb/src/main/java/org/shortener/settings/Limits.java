package org.shortener.settings;

import java.util.Set;
import java.util.regex.Pattern;

/** The limits that hold both for a setting and for the same value given through the API or the console. */
public final class Limits {
    public static final int MIN_PASSWORD = 8;
    public static final int MAX_PASSWORD = 200;
    public static final int MAX_POOL = 1_000_000;
    public static final Pattern REGION = Pattern.compile("[a-z][0-9]");
    public static final Set<String> NEVER_ALLOWED_SCHEMES = Set.of("javascript", "data", "vbscript");

    private Limits() {}
}
