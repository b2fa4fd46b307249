package org.shortener.abuse;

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
import org.shortener.id.SnowflakeId;
import org.shortener.link.query.LinkQueryService;
import org.shortener.platform.Refusal;
import org.shortener.storage.CursorPage;
import org.shortener.storage.Database;
import org.shortener.storage.PageRequest;
import org.shortener.storage.RowMapper;

/** The service for the queue of reports. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class ReportService {
    private static final String SELECT = "SELECT id, link_id, reason, closed_by, closed_at, typed_link FROM report";

    private record Stored(
            long id,
            long linkId,
            @Nullable String reason,
            @Nullable String closedBy,
            @Nullable Instant closedAt,
            @Nullable String typedLink) {
        static final RowMapper<Stored> ROW = row -> new Stored(
                row.getLong(1),
                row.getLong(2),
                row.getString(3),
                row.getString(4),
                RowMapper.optionalTime(row, 5),
                row.getString(6));
    }

    @Inject
    Database database;

    @Inject
    ReportInbox box;

    @Inject
    LinkQueryService links;

    @Inject
    AuditLog audit;

    @Inject
    Clock clock;

    /** Those that wait, or those that are closed. Newest first. */
    public CursorPage<Report> list(Caller caller, boolean closed, PageRequest paging) {
        caller.require(Permission.READ_ABUSE);
        return database.read(tx -> paging.byId(
                        Stored::id,
                        (before, limit) -> tx.list(
                                Stored.ROW,
                                SELECT + " WHERE closed = ? AND id < ? ORDER BY id DESC LIMIT " + limit,
                                closed,
                                before)))
                .map(stored -> view(caller, stored));
    }

    public long countOpen(Caller caller) {
        caller.require(Permission.READ_ABUSE);
        return database.read(box::open);
    }

    /** Closes the report, and the others about the same link that wait. It does nothing to the link. */
    public Report close(Caller caller, long id) {
        caller.require(Permission.HANDLE_ABUSE);
        Report report = get(caller, id);
        if (report.closedBy() == null) {
            database.run(tx -> {
                if (tx.update(
                                "UPDATE report SET closed = TRUE, closed_by = ?, closed_at = ? WHERE link_id = ? AND closed = FALSE",
                                caller.name(),
                                clock.instant(),
                                report.link().id())
                        > 0) {
                    audit.note(
                            tx,
                            EventType.REPORT_CLOSED,
                            ChangeCause.of(caller),
                            report.link().code());
                }
            });
        }
        return get(caller, id);
    }

    private Report get(Caller caller, long id) {
        return database.read(tx -> tx.first(Stored.ROW, SELECT + " WHERE id = ?", id))
                .map(stored -> view(caller, stored))
                .orElseThrow(() -> Refusal.notFound("There is no report with the id " + id + "."));
    }

    private Report view(Caller caller, Stored stored) {
        return new Report(
                stored.id(),
                SnowflakeId.of(stored.id()).time(),
                links.get(caller, stored.linkId()),
                stored.typedLink(),
                stored.reason(),
                stored.closedBy(),
                stored.closedAt());
    }
}
