package org.shortener.admin.statistics;

import jakarta.inject.Inject;
import java.time.ZoneId;
import org.shortener.access.Caller;
import org.shortener.admin.CsvDownloadServlet;
import org.shortener.admin.ScreenQuery;
import org.shortener.platform.CsvFile;

/** The statistics that a screen shows. */
public class StatisticsDownload extends CsvDownloadServlet {
    @Inject
    StatisticsLoader figures;

    @Override
    protected CsvFile file(Caller caller, ScreenQuery query, ZoneId zone) {
        return figures.of(caller, query, zone).asCsv();
    }
}
