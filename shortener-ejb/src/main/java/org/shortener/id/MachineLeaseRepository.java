package org.shortener.id;

import org.shortener.platform.ErrorCode;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/**
 * Hands out machine ids. A lease runs out by the database's clock, and records a ceiling on the timestamps that its
 * holder may issue. The next holder starts above that ceiling, so ids stay unique even if the old holder never learns
 * that it lost the lease.
 */
@Component
class MachineLeaseRepository {
    static final Duration TERM = Duration.ofSeconds(30);

    /** The right to issue ids for a machine with timestamps up to the ceiling. */
    record Lease(int machine, long ceiling) {}

    private record Slot(int machine, long expiresAt, long ceiling) {}

    private final Database database;
    private final String holder = UUID.randomUUID().toString();

    @Inject
    MachineLeaseRepository(Database database) {
        this.database = database;
    }

    /** Takes the lowest machine id that nobody holds and whose ceiling is behind {@code now}. */
    Lease acquire(long now) {
        return database.write(tx -> {
            long databaseNow = tx.databaseMillis();
            Map<Integer, Slot> slots = tx
                    .list(
                            row -> new Slot(row.getInt(1), row.getLong(2), row.getLong(3)),
                            "SELECT id, expires_at, ceiling FROM machine_lease")
                    .stream()
                    .collect(toMap(Slot::machine, slot -> slot));
            for (int machine = 0; machine < SnowflakeId.MACHINES; machine++) {
                Slot slot = slots.get(machine);
                Lease lease = new Lease(machine, now + TERM.toMillis());
                boolean free = slot == null || (slot.expiresAt() <= databaseNow && slot.ceiling() < now);
                if (free && take(tx, lease, slot, databaseNow + TERM.toMillis())) {
                    return lease;
                }
            }
            throw Refusal.unavailable(ErrorCode.NO_MACHINE_ID, "All 1,024 machine ids are leased. Stop a node.", null);
        });
    }

    private boolean take(Tx tx, Lease lease, @Nullable Slot seen, long expiresAt) {
        int taken = seen == null
                ? tx.update(
                        tx.dialect().insertIgnore()
                                + " INTO machine_lease (id, holder, expires_at, ceiling) VALUES (?, ?, ?, ?)",
                        lease.machine(),
                        holder,
                        expiresAt,
                        lease.ceiling())
                : tx.update(
                        "UPDATE machine_lease SET holder = ?, expires_at = ?, ceiling = ?"
                                + " WHERE id = ? AND expires_at = ? AND ceiling = ?",
                        holder,
                        expiresAt,
                        lease.ceiling(),
                        lease.machine(),
                        seen.expiresAt(),
                        seen.ceiling());
        return taken == 1;
    }

    /** The lease with a higher ceiling, or nothing if another node has taken it. */
    Optional<Lease> renew(Lease lease, long now) {
        Lease renewed = new Lease(lease.machine(), Math.max(lease.ceiling(), now + TERM.toMillis()));
        return record(renewed, TERM) ? Optional.of(renewed) : Optional.empty();
    }

    /** Ends the lease, with the last timestamp that was issued as its ceiling. */
    void release(Lease lease, long lastIssued) {
        record(new Lease(lease.machine(), lastIssued), Duration.ZERO);
    }

    private boolean record(Lease lease, Duration term) {
        return database.write(tx -> tx.update(
                        "UPDATE machine_lease SET expires_at = ?, ceiling = ? WHERE id = ? AND holder = ?",
                        tx.databaseMillis() + term.toMillis(),
                        lease.ceiling(),
                        lease.machine(),
                        holder)
                == 1);
    }
}
