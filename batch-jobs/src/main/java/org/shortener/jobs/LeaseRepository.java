package org.shortener.jobs;

import java.time.Duration;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/**
 * Keeps a job single across nodes. A lease runs out by the database's clock unless its run makes progress, and its
 * version is the id of the run that holds it. Every chunk checks the version in its own transaction, so a node that
 * stalled and lost the lease commits nothing more.
 */
@Component
class LeaseRepository {
    private static final Duration TERM = Duration.ofSeconds(20);

    /** Returns whether the run now holds them all. If not, the transaction must roll back. */
    boolean acquire(Tx tx, List<String> names, long runId) {
        long now = tx.databaseMillis();
        for (String name : names.stream().sorted().toList()) {
            tx.insert(
                    "INSERT INTO job_lease (name, version, expires_at)",
                    List.of(List.of(name, 0, 0)),
                    tx.dialect().onConflict("name", "version = version"));
        }
        return tx.update(
                        "UPDATE job_lease SET version = ?, expires_at = ? WHERE name IN (?) AND expires_at <= ?",
                        runId,
                        now + TERM.toMillis(),
                        names,
                        now)
                == names.size();
    }

    /** Returns whether the run still held its leases. */
    boolean extend(Tx tx, long runId) {
        long now = tx.databaseMillis();
        return tx.update(
                        "UPDATE job_lease SET expires_at = ? WHERE version = ? AND expires_at > ?",
                        now + TERM.toMillis(),
                        runId,
                        now)
                > 0;
    }

    void release(Tx tx, long runId) {
        tx.update("UPDATE job_lease SET expires_at = 0 WHERE version = ?", runId);
    }

    boolean isTaken(Tx tx, String name) {
        return tx.number("SELECT expires_at FROM job_lease WHERE name = ?", name) > tx.databaseMillis();
    }

    /** Returns whether the run has no lease left, and keeps it from getting one back in this transaction's time. */
    boolean isLost(Tx tx, long runId) {
        long now = tx.databaseMillis();
        return tx
                .list(
                        RowMapper.LONG,
                        "SELECT expires_at FROM job_lease WHERE version = ?"
                                + tx.dialect().forUpdate(),
                        runId)
                .stream()
                .noneMatch(expiresAt -> expiresAt > now);
    }
}
