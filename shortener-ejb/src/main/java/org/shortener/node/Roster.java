package org.shortener.node;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.shortener.id.Ids;
import org.shortener.platform.Component;
import org.shortener.platform.Product;
import org.shortener.pool.RegionStore;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/** The list of nodes, kept by their heartbeats. It is only for people to read: no node depends on it. */
@Component
class Roster {
    private static final Duration SILENT = Duration.ofSeconds(20);

    /** A node that died stays on the list this long. */
    private static final Duration LISTED = Duration.ofMinutes(10);

    private final Database database;
    private final Ids ids;
    private final ChangeFeed feed;
    private final RegionStore regions;

    @Inject
    Roster(Database database, Ids ids, ChangeFeed feed, RegionStore regions) {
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
                        Product.VERSION,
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
