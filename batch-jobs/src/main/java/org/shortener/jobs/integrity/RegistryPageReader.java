package org.shortener.jobs.integrity;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.code.RegistryEntry;
import org.shortener.code.ShortAddress;
import org.shortener.integrity.CodeCheck;
import org.shortener.jobs.step.PagingReader;
import org.shortener.storage.Tx;

/** Reads all registry rows, by code. */
@Named
@Dependent
public class RegistryPageReader extends PagingReader<List<RegistryEntry>, ShortAddress> {
    @Inject
    CodeCheck check;

    @Override
    protected ShortAddress start() {
        return CodeCheck.START;
    }

    @Override
    protected ReadResult<List<RegistryEntry>, ShortAddress> read(Tx tx, ShortAddress after) {
        List<RegistryEntry> rows = check.page(tx, after, IntegrityJob.ROWS_PER_PAGE);
        return new ReadResult<>(
                rows,
                rows.size() < IntegrityJob.ROWS_PER_PAGE ? null : rows.getLast().address());
    }
}
