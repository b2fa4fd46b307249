package org.shortener.audit;

/** What happened. The first group is about links. */
public enum EventType {
    CREATED,
    /** In place of {@link #CREATED}, when the code had an earlier link. */
    REASSIGNED,
    EDITED,
    INACTIVATED,
    REACTIVATED,
    DELETED,
    RESTORED,
    RELEASED,
    BLOCKED,
    UNBLOCKED,
    ERASED,
    /** The last visit that its limit allows. */
    USED_UP,

    SIGNED_IN,
    SIGN_IN_FAILED,
    USER_CREATED,
    USER_CHANGED,
    KEY_CREATED,
    KEY_REVOKED,
    DOMAIN_CREATED,
    DOMAIN_CHANGED,
    HOST_BLOCKED,
    HOST_UNBLOCKED,
    REPORT_CLOSED,
    REGION_CREATED,
    REGION_CHANGED,
    POLICY_CHANGED,
    BACKED_UP,
    /** A person started a run. */
    RUN_STARTED,
    /** A person started the undo of a run. */
    RUN_UNDONE
}
