package org.shortener.link;

/** Where a link's code came from. */
public enum CodeOrigin {
    GENERATED,
    /** Somebody chose it, so it is probably printed on something. */
    CUSTOM,

    /** The link came from another shortener or a file, with its code or without. */
    IMPORTED
}
