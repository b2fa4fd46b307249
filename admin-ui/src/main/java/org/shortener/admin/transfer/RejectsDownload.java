package org.shortener.admin.transfer;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Inject;
import java.time.ZoneId;
import org.shortener.access.Caller;
import org.shortener.admin.Download;
import org.shortener.admin.Query;
import org.shortener.jobs.transfer.Imports;
import org.shortener.platform.CsvFile;

/** The rows that an import rejected. */
public class RejectsDownload extends Download {
    @Inject
    Imports imports;

    @Override
    protected CsvFile file(Caller caller, Query query, ZoneId zone) {
        return imports.rejects(caller, requireNonNullElse(query.id("run"), 0L));
    }
}
