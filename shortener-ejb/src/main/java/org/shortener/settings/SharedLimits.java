package org.shortener.settings;

import java.util.Set;
import java.util.regex.Pattern;

/** What the launcher and the server must agree on: the limits that both check, and the mark of a broken export. */
public final class SharedLimits {
    public static final int MIN_PASSWORD = 8;
    public static final int MAX_PASSWORD = 200;
    public static final int MAX_POOL = 1_000_000;
    public static final long MAX_IMPORT_BYTES = 1L << 30;
    public static final String IMPORT_TOO_LARGE = "A file may have 1 GiB. Split it.";

    /** The last line of an export that is not whole. */
    public static final String EXPORT_BROKE_OFF = "The export broke off here. Export again.";

    public static final Pattern REGION = Pattern.compile("[a-z][0-9]");
    public static final Set<String> NEVER_ALLOWED_SCHEMES = Set.of("javascript", "data", "vbscript");

    private SharedLimits() {}
}
