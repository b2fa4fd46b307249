package org.shortener.link;

/** Where a link is in its life. */
public enum LinkState {
    ACTIVE,
    /** Idle for long, and in its grace period. It still redirects. */
    INACTIVE,
    /** It no longer redirects, and its code is in quarantine. */
    DELETED,
    /** Its code may go, or has gone, to another link. */
    RELEASED;

    public boolean isLive() {
        return this == ACTIVE || this == INACTIVE;
    }
}
