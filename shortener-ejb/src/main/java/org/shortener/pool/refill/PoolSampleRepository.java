package org.shortener.pool.refill;

import java.time.Instant;
import java.util.List;
import org.shortener.code.Region;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** The table {@code pool_sample}. The insert is SQL, since JPQL cannot skip a key that is taken. */
@Component
class PoolSampleRepository {
    void insertIfAbsent(Tx tx, Region region, PoolHistory.Sample sample) {
        tx.update(
                tx.dialect().insertIgnore() + " INTO pool_sample (region, taken_at, size, claimed) VALUES (?, ?, ?, ?)",
                region.name(),
                sample.at(),
                sample.size(),
                sample.claimed());
    }

    /** Oldest first. */
    List<PoolHistory.Sample> findSince(Tx tx, Region region, Instant start) {
        return tx
                .query(
                        PoolSampleRow.class,
                        "SELECT s FROM PoolSampleRow s WHERE s.region = ?1 AND s.takenAt >= ?2 ORDER BY s.takenAt",
                        region.name(),
                        start.toEpochMilli())
                .getResultList()
                .stream()
                .map(PoolSampleRow::sample)
                .toList();
    }

    void deleteBefore(Tx tx, Region region, Instant time) {
        tx.executeJpql(
                "DELETE FROM PoolSampleRow s WHERE s.region = ?1 AND s.takenAt < ?2",
                region.name(),
                time.toEpochMilli());
    }
}
