package org.shortener.run;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A lease on a job or a part of one. Only queries use it, since every change is a compare-and-set. */
@Entity
@Table(name = "job_lease")
@SuppressWarnings("UnusedVariable")
public class JobLeaseRow {
    @Id
    @Column(name = "name")
    private String name;

    /** The id of the run that holds it, or last did. */
    @Column(name = "version")
    private long runId;

    /** In milliseconds, by the database's clock. */
    @Column(name = "expires_at")
    private long expiresAt;

    protected JobLeaseRow() {}
}
