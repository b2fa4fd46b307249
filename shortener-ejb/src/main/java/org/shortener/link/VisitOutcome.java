package org.shortener.link;

/** What a visitor gets. */
public enum VisitOutcome {
    REDIRECTS,
    NOT_STARTED,
    EXPIRED,
    USED_UP,
    DISABLED,
    BLOCKED,
    DELETED
}
