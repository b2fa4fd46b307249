package org.shortener.pool;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.shortener.code.Base62;
import org.shortener.code.Region;
import org.shortener.settings.CodeStrategy;

/** How a {@link RegionConfig} is stored. */
@Entity
@Table(name = "region")
public class RegionRow {
    @Id
    @Column(name = "name")
    private String name;

    @Enumerated(EnumType.STRING)
    @Column(name = "strategy")
    private CodeStrategy strategy;

    @Column(name = "pool_target")
    private int poolTarget;

    @Column(name = "pool_threshold")
    private int poolThreshold;

    @Column(name = "sparseness")
    private int sparseness;

    @Column(name = "min_code_length")
    private int minCodeLength;

    @SuppressWarnings("UnusedVariable") // Only Ranges reads it, by a query.
    @Column(name = "range_key")
    private String rangeKey;

    protected RegionRow() {}

    RegionRow(RegionConfig config) {
        name = config.region().name();
        rangeKey = Base62.random(32);
        set(config);
    }

    private void set(RegionConfig config) {
        strategy = config.strategy();
        poolTarget = config.poolTarget();
        poolThreshold = config.poolThreshold();
        sparseness = config.sparseness();
        minCodeLength = config.minCodeLength();
    }

    void apply(RegionEdit edit) {
        set(edit.applyTo(config()));
    }

    RegionConfig config() {
        return new RegionConfig(new Region(name), strategy, poolTarget, poolThreshold, sparseness, minCodeLength);
    }
}
