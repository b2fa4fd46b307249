package org.shortener.node;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;

/** The entity of a node's latest heartbeat. */
@Entity
@Table(name = "node")
class NodeRow {
    @Id
    @Column(name = "id")
    int machineId;

    @Column(name = "region")
    String region;

    @Column(name = "version")
    String version;

    /** By the database's clock. */
    @Column(name = "heartbeat_at")
    Instant heartbeatAt;

    @Column(name = "cache_lag")
    long cacheLagMillis;

    protected NodeRow() {}

    NodeRow(int machineId, String region, String version, Instant heartbeatAt, Duration cacheLag) {
        this.machineId = machineId;
        this.region = region;
        this.version = version;
        this.heartbeatAt = heartbeatAt;
        cacheLagMillis = cacheLag.toMillis();
    }
}
