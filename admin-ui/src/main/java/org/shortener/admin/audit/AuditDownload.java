package org.shortener.admin.audit;

import jakarta.inject.Inject;
import java.time.ZoneId;
import org.shortener.access.Caller;
import org.shortener.admin.Download;
import org.shortener.admin.Query;
import org.shortener.history.AuditExport;
import org.shortener.history.History;
import org.shortener.platform.CsvFile;

/** The events that the audit screen's filters select. */
public class AuditDownload extends Download {
    @Inject
    History history;

    @Override
    protected CsvFile file(Caller caller, Query query, ZoneId zone) {
        return AuditExport.of(history, caller, AuditScreen.filter(query, zone));
    }
}
