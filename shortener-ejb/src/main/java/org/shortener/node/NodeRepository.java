package org.shortener.node;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.shortener.id.IdGenerator;
import org.shortener.platform.Component;
import org.shortener.platform.ProductInfo;
import org.shortener.pool.region.RegionDirectory;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;
import org.shortener.storage.cache.ChangeFeed;

/** The list of nodes, kept by their heartbeats. It is only for people to read: no node depends on it. */
@Component
class NodeRepository {
    private static final Duration SILENT = Duration.ofSeconds(20);

    /** A node that died stays on the list this long. */
    private static final Duration LISTED = Duration.ofMinutes(10);

    private final Database database;
    private final IdGenerator ids;
    private final ChangeFeed feed;
    private final RegionDirectory regions;

    @Inject
    NodeRepository(Database database, IdGenerator ids, ChangeFeed feed, RegionDirectory regions) {
        this.database = database;
        this.ids = ids;
        this.feed = feed;
        this.regions = regions;
    }

    void beat() {
        ids.machine()
                .ifPresent(machine -> database.run(tx -> tx.update(
                        "REPLACE INTO node (id, region, version, heartbeat_at, cache_lag) VALUES (?, ?, ?, ?, ?)",
                        machine,
                        regions.home().name(),
                        ProductInfo.VERSION,
                        tx.databaseMillis(),
                        feed.lag().toMillis())));
    }

    void leave() {
        ids.machine().ifPresent(machine -> database.run(tx -> tx.update("DELETE FROM node WHERE id = ?", machine)));
    }

    List<NodeView> list(Tx tx) {
        long now = tx.databaseMillis();
        return tx.list(
                row -> new NodeView(
                        row.getInt(1),
                        row.getString(2),
                        row.getString(3),
                        Instant.ofEpochMilli(row.getLong(4)),
                        Duration.ofMillis(row.getLong(5)),
                        now - row.getLong(4) > SILENT.toMillis()),
                "SELECT id, region, version, heartbeat_at, cache_lag FROM node WHERE heartbeat_at > ? ORDER BY id",
                now - LISTED.toMillis());
    }
}
