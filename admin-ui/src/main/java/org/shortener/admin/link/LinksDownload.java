package org.shortener.admin.link;

import jakarta.inject.Inject;
import java.time.ZoneId;
import org.shortener.access.Caller;
import org.shortener.admin.Download;
import org.shortener.admin.Query;
import org.shortener.link.Links;
import org.shortener.platform.CsvFile;
import org.shortener.transfer.LinkExport;

/** The links that the Links screen's view and filters select. */
public class LinksDownload extends Download {
    @Inject
    Links links;

    @Override
    protected CsvFile file(Caller caller, Query query, ZoneId zone) {
        return LinkExport.of(links, caller, LinkListScreen.filter(query));
    }
}
