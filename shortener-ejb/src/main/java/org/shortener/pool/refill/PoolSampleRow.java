package org.shortener.pool.refill;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;

/** How a {@link PoolHistory.Sample} is stored. */
@Entity
@Table(name = "pool_sample")
@IdClass(PoolSampleRow.Key.class)
class PoolSampleRow {
    record Key(String region, long takenAt) {}

    @Id
    @Column(name = "region")
    String region;

    @Id
    @Column(name = "taken_at")
    long takenAt;

    @Column(name = "size")
    int poolSize;

    @Column(name = "claimed")
    long claimed;

    protected PoolSampleRow() {}

    PoolHistory.Sample sample() {
        return new PoolHistory.Sample(Instant.ofEpochMilli(takenAt), poolSize, claimed);
    }
}
