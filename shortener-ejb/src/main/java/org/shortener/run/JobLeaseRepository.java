package org.shortener.run;

import java.time.Duration;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/**
 * The leases that keep a job single across nodes. A lease expires by the database's clock unless its run makes progress,
 * and its version is the id of the run that holds it. Every chunk checks the version in its own transaction, so a node
 * that stalled and lost the lease commits nothing more.
 */
@Component
public class JobLeaseRepository {
    private static final Duration TERM = Duration.ofSeconds(20);

    /** Returns whether the run now holds them all. If not, the transaction must roll back. */
    public boolean acquire(Tx tx, List<String> names, long runId) {
        long now = tx.databaseMillis();
        for (String name : names.stream().sorted().toList()) {
            // SQL, because JPQL has no upsert.
            tx.insert(
                    "INSERT INTO job_lease (name, version, expires_at)",
                    List.of(List.of(name, 0, 0)),
                    tx.dialect().onConflict("name", "version = version"));
        }
        return tx.executeJpql(
                        "UPDATE JobLeaseRow l SET l.runId = ?1, l.expiresAt = ?2 WHERE l.name IN ?3 AND l.expiresAt <= ?4",
                        runId,
                        now + TERM.toMillis(),
                        names,
                        now)
                == names.size();
    }

    /** Returns whether the run still held its leases. */
    public boolean extend(Tx tx, long runId) {
        long now = tx.databaseMillis();
        return tx.executeJpql(
                        "UPDATE JobLeaseRow l SET l.expiresAt = ?1 WHERE l.runId = ?2 AND l.expiresAt > ?3",
                        now + TERM.toMillis(),
                        runId,
                        now)
                > 0;
    }

    public void release(Tx tx, long runId) {
        tx.executeJpql("UPDATE JobLeaseRow l SET l.expiresAt = 0 WHERE l.runId = ?1", runId);
    }

    public boolean isAnyHeld(Tx tx, List<String> names) {
        long now = tx.databaseMillis();
        return tx.query(
                                Long.class,
                                "SELECT COUNT(l) FROM JobLeaseRow l WHERE l.name IN ?1 AND l.expiresAt > ?2",
                                names,
                                now)
                        .getSingleResult()
                > 0;
    }

    /** Returns whether the run has no lease left, and keeps it from getting one back until this transaction ends. */
    public boolean isLost(Tx tx, long runId) {
        long now = tx.databaseMillis();
        // SQL, because JPA's lock mode writes FOR UPDATE, which SQLite refuses.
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
