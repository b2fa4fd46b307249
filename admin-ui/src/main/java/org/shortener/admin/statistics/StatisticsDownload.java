package org.shortener.admin.statistics;

import jakarta.inject.Inject;
import java.time.ZoneId;
import org.shortener.access.Caller;
import org.shortener.admin.Download;
import org.shortener.admin.Query;
import org.shortener.platform.CsvFile;

/** The statistics that a screen shows. */
public class StatisticsDownload extends Download {
    @Inject
    AskedFigures figures;

    @Override
    protected CsvFile file(Caller caller, Query query, ZoneId zone) {
        return figures.of(caller, query, zone).asCsv();
    }
}
