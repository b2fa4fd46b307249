package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.integrity.LinkCheck;
import org.shortener.jobs.step.PagingReader;
import org.shortener.link.Link;
import org.shortener.storage.Tx;

/** Reads all links, by id. */
@Named
@Dependent
public class LinkPageReader extends PagingReader<List<Link>, Long> {
    @Inject
    LinkCheck check;

    @Override
    protected Long start() {
        return 0L;
    }

    @Override
    protected ReadResult<List<Link>, Long> read(Tx tx, Long after) {
        List<Link> rows = check.page(tx, after, IntegrityJob.ROWS_PER_PAGE);
        return new ReadResult<>(
                rows,
                rows.size() < IntegrityJob.ROWS_PER_PAGE ? null : rows.getLast().id());
    }
}
