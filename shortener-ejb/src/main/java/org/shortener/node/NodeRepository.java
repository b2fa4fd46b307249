package org.shortener.node;

import java.time.Instant;
import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/** The table {@code node}. A row is written only by the node that leases its machine id. */
@Component
class NodeRepository {
    /** Inserts the row, or replaces the one with its machine id. */
    void save(Tx tx, NodeRow row) {
        delete(tx, row.machineId);
        tx.persist(row);
    }

    void delete(Tx tx, int machineId) {
        tx.executeJpql("DELETE FROM NodeRow n WHERE n.machineId = ?1", machineId);
    }

    /** The nodes with a heartbeat after that time, by machine id. */
    List<NodeRow> findSeenAfter(Tx tx, Instant time) {
        return tx.detached(
                NodeRow.class, "SELECT n FROM NodeRow n WHERE n.heartbeatAt > ?1 ORDER BY n.machineId", time);
    }
}
