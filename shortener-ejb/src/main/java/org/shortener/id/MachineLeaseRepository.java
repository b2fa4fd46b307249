package org.shortener.id;

import java.util.List;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/**
 * The table {@code machine_lease}. Each write is a compare-and-set, and returns whether it won. The insert is SQL,
 * since JPQL cannot skip a key that is taken.
 */
@Component
class MachineLeaseRepository {
    List<MachineLeaseRow> findAll(Tx tx) {
        return tx.detached(MachineLeaseRow.class, "SELECT m FROM MachineLeaseRow m");
    }

    boolean insertIfAbsent(Tx tx, int machine, String holder, long expiresAt, long ceiling) {
        return tx.update(
                        tx.dialect().insertIgnore()
                                + " INTO machine_lease (id, holder, expires_at, ceiling) VALUES (?, ?, ?, ?)",
                        machine,
                        holder,
                        expiresAt,
                        ceiling)
                == 1;
    }

    /** Gives the lease to a new holder, unless it has changed since it was read. */
    boolean takeOver(Tx tx, MachineLeaseRow expected, String holder, long expiresAt, long ceiling) {
        return tx.executeJpql(
                        "UPDATE MachineLeaseRow m SET m.holder = ?1, m.expiresAt = ?2, m.maxTimestamp = ?3"
                                + " WHERE m.machine = ?4 AND m.expiresAt = ?5 AND m.maxTimestamp = ?6",
                        holder,
                        expiresAt,
                        ceiling,
                        expected.machine,
                        expected.expiresAt,
                        expected.maxTimestamp)
                == 1;
    }

    boolean updateIfHeld(Tx tx, int machine, String holder, long expiresAt, long ceiling) {
        return tx.executeJpql(
                        "UPDATE MachineLeaseRow m SET m.expiresAt = ?1, m.maxTimestamp = ?2 WHERE m.machine = ?3 AND m.holder = ?4",
                        expiresAt,
                        ceiling,
                        machine,
                        holder)
                == 1;
    }
}
