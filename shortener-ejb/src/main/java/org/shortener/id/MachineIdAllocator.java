package org.shortener.id;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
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
class MachineIdAllocator {
    static final Duration TERM = Duration.ofSeconds(30);

    /** The right to issue ids for a machine with timestamps up to the ceiling. */
    record Lease(int machine, long ceiling) {}

    private final MachineLeaseRepository leases;
    private final Database database;
    private final String holder = UUID.randomUUID().toString();

    @Inject
    MachineIdAllocator(Database database, MachineLeaseRepository leases) {
        this.leases = leases;
        this.database = database;
    }

    /** Takes the lowest machine id that nobody holds and whose ceiling is behind {@code now}. */
    Lease acquire(long now) {
        return database.write(tx -> {
            long databaseNow = tx.databaseMillis();
            Map<Integer, MachineLeaseRow> rows =
                    leases.findAll(tx).stream().collect(toMap(row -> row.machine, row -> row));
            for (int machine = 0; machine < SnowflakeId.MACHINES; machine++) {
                MachineLeaseRow row = rows.get(machine);
                Lease lease = new Lease(machine, now + TERM.toMillis());
                boolean free = row == null || (row.expiresAt <= databaseNow && row.maxTimestamp < now);
                if (free && take(tx, lease, row, databaseNow + TERM.toMillis())) {
                    return lease;
                }
            }
            throw Refusal.unavailable(ErrorCode.NO_MACHINE_ID, "All 1,024 machine ids are leased. Stop a node.", null);
        });
    }

    private boolean take(Tx tx, Lease lease, @Nullable MachineLeaseRow previous, long expiresAt) {
        return previous == null
                ? leases.insertIfAbsent(tx, lease.machine(), holder, expiresAt, lease.ceiling())
                : leases.takeOver(tx, previous, holder, expiresAt, lease.ceiling());
    }

    /** The lease with a higher ceiling, or nothing if another node has taken it. */
    Optional<Lease> renew(Lease lease, long now) {
        Lease renewed = new Lease(lease.machine(), Math.max(lease.ceiling(), now + TERM.toMillis()));
        return update(renewed, TERM) ? Optional.of(renewed) : Optional.empty();
    }

    /** Ends the lease, with the last timestamp that was issued as its ceiling. */
    void release(Lease lease, long lastIssued) {
        update(new Lease(lease.machine(), lastIssued), Duration.ZERO);
    }

    private boolean update(Lease lease, Duration term) {
        return database.write(tx -> leases.updateIfHeld(
                tx, lease.machine(), holder, tx.databaseMillis() + term.toMillis(), lease.ceiling()));
    }
}
