package org.shortener.abuse;

import org.shortener.platform.ErrorCode;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.id.IdGenerator;
import org.shortener.platform.Refusal;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.CursorPage;
import org.shortener.storage.Database;
import org.shortener.storage.PageRequest;
import org.shortener.storage.RowMapper;
import org.shortener.target.Host;

/** The service for blocked hosts. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class BlockedHostService {
    private static final int MAX_HOSTS = 10_000;
    private static final String SELECT =
            "SELECT id, host, reason, blocked_by, blocked_at FROM blocked_host WHERE lifted_at IS NULL";
    private static final RowMapper<BlockedHost> ROW = row -> new BlockedHost(
            row.getLong(1), row.getString(2), row.getString(3), row.getString(4), Instant.ofEpochMilli(row.getLong(5)));

    @Inject
    Database database;

    @Inject
    ChangeFeed feed;

    @Inject
    AuditLog audit;

    @Inject
    IdGenerator ids;

    @Inject
    Clock clock;

    /** Newest first. */
    public CursorPage<BlockedHost> list(Caller caller, PageRequest paging) {
        caller.require(Permission.READ_ABUSE);
        return database.read(tx -> paging.byId(
                BlockedHost::id,
                (before, limit) -> tx.list(ROW, SELECT + " AND id < ? ORDER BY id DESC LIMIT " + limit, before)));
    }

    /** The host may be given in an address. */
    public BlockedHost block(Caller caller, String typed, @Nullable String reason) {
        caller.require(Permission.HANDLE_ABUSE);
        String host = Host.typed(typed).name();
        ChangeCause cause = ChangeCause.of(caller).because(reason);
        return database.write(tx -> {
            feed.announceFirst(tx, ChangeFeed.Topic.HOSTS);
            if (tx.first(ROW, SELECT + " AND host = ?", host).isPresent()) {
                throw new Refusal(ErrorCode.HOST_BLOCKED, host + " is blocked already.");
            }
            if (tx.number("SELECT COUNT(*) FROM blocked_host WHERE lifted_at IS NULL") >= MAX_HOSTS) {
                throw new Refusal(ErrorCode.TOO_MANY_HOSTS, "10,000 hosts may be blocked. Unblock one first.");
            }
            BlockedHost block = new BlockedHost(ids.next(), host, cause.reason(), cause.actor(), clock.instant());
            tx.update(
                    "INSERT INTO blocked_host (id, host, reason, blocked_by, blocked_at) VALUES (?, ?, ?, ?, ?)",
                    block.id(),
                    host,
                    block.reason(),
                    block.blockedBy(),
                    block.blockedAt());
            audit.note(tx, EventType.HOST_BLOCKED, cause, host);
            return block;
        });
    }

    public void unblock(Caller caller, String typed) {
        caller.require(Permission.HANDLE_ABUSE);
        String host = Host.typed(typed).name();
        database.run(tx -> {
            feed.announceFirst(tx, ChangeFeed.Topic.HOSTS);
            if (tx.update(
                            "UPDATE blocked_host SET lifted_at = ? WHERE host = ? AND lifted_at IS NULL",
                            clock.instant(),
                            host)
                    == 0) {
                throw Refusal.notFound(host + " is not on the list of blocked hosts.");
            }
            audit.note(tx, EventType.HOST_UNBLOCKED, ChangeCause.of(caller), host);
        });
    }
}
