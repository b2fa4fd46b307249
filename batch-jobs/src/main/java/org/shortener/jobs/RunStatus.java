package org.shortener.jobs;

/** How a run stands. */
public enum RunStatus {
    RUNNING,
    /** It found unusually much to delete and changed nothing. A run started by hand confirms it. */
    HELD,
    COMPLETED,
    FAILED,
    STOPPED
}
