package org.shortener.jobs;

import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;

/** The jobs that an operator can run. */
public enum Job {
    /** Fills the pools. */
    NANNY(1000),
    /** Marks, deletes and releases idle links. */
    RECLAMATION(1000),
    /** Checks the promises on live data. */
    INTEGRITY(100),

    /** Brings in the links of a file. */
    IMPORT(1000);

    private final int runsKept;

    Job(int runsKept) {
        this.runsKept = runsKept;
    }

    int runsKept() {
        return runsKept;
    }

    public static Job named(String name) {
        try {
            return TypedText.constant(Job.class, "job", name);
        } catch (Refusal e) {
            throw Refusal.notFound(e.detail());
        }
    }

    @Override
    public String toString() {
        return Text.name(this);
    }
}
