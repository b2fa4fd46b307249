package org.shortener.link;

/** Where a link's code came from. */
public enum Origin {
    GENERATED,
    /** Somebody chose it, so it is probably printed on something. */
    CUSTOM
}
