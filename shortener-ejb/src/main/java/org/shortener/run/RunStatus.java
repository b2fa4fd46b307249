package org.shortener.run;

/** The status of a run. */
public enum RunStatus {
    RUNNING,
    /** It found unusually much to delete and changed nothing. A run started by hand confirms it. */
    HELD,
    COMPLETED,
    FAILED,
    STOPPED
}
