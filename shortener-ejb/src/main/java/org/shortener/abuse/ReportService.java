package org.shortener.abuse;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Clock;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.id.SnowflakeId;
import org.shortener.link.query.LinkQueryService;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;
import org.shortener.storage.paging.CursorPage;
import org.shortener.storage.paging.PageRequest;

/** The service for the queue of reports. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class ReportService {

    @Inject
    Database database;

    @Inject
    ReportRepository reports;

    @Inject
    LinkQueryService links;

    @Inject
    AuditLog audit;

    @Inject
    Clock clock;

    /** The open reports, or the closed ones. Newest first. */
    public CursorPage<Report> list(Caller caller, boolean closed, PageRequest paging) {
        caller.require(Permission.READ_ABUSE);
        return database.read(
                        tx -> paging.byId(row -> row.id, (before, limit) -> reports.find(tx, closed, before, limit)))
                .map(row -> view(caller, row));
    }

    public long countOpen(Caller caller) {
        caller.require(Permission.READ_ABUSE);
        return database.read(reports::countOpen);
    }

    /** Closes the report, and the other open ones about the same link. It does nothing to the link. */
    public Report close(Caller caller, long id) {
        caller.require(Permission.HANDLE_ABUSE);
        Report report = get(caller, id);
        if (report.closedBy() == null) {
            database.run(tx -> {
                if (reports.closeAllOfLink(tx, report.link().id(), caller.name(), clock.instant())) {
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
        return database.read(tx -> reports.findById(tx, id))
                .map(row -> view(caller, row))
                .orElseThrow(() -> Refusal.notFound("There is no report with the id " + id + "."));
    }

    private Report view(Caller caller, ReportRow row) {
        return new Report(
                row.id,
                SnowflakeId.of(row.id).time(),
                links.get(caller, row.linkId),
                row.typedLink,
                row.reason,
                row.closedBy,
                row.closedAt);
    }
}
