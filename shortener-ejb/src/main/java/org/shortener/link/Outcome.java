package org.shortener.link;

/** What a visitor gets. */
public enum Outcome {
    REDIRECTS,
    NOT_STARTED,
    EXPIRED,
    USED_UP,
    DISABLED,
    BLOCKED,
    DELETED
}
