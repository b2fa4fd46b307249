package org.shortener.policy;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.shortener.settings.TimeSpan;

/** How the one {@link ReclamationPolicy} is stored. */
@Entity
@Table(name = "reclaim_policy")
class PolicyRow {
    static final long ID = 1;

    @Id
    @Column(name = "id")
    long id;

    @Column(name = "idle")
    private String idle;

    @Column(name = "grace")
    private String grace;

    @Column(name = "quarantine")
    private String quarantine;

    @Column(name = "paused")
    private boolean paused;

    /** Set by {@code shortener after-restore}, until a node has written the audit event for it. */
    @Column(name = "restored", updatable = false)
    boolean restored;

    protected PolicyRow() {}

    ReclamationPolicy policy() {
        return new ReclamationPolicy(TimeSpan.parse(idle), TimeSpan.parse(grace), TimeSpan.parse(quarantine), paused);
    }

    void set(ReclamationPolicy policy) {
        idle = policy.idle().toString();
        grace = policy.grace().toString();
        quarantine = policy.quarantine().toString();
        paused = policy.paused();
    }
}
