package org.shortener.jobs.transfer;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Named;
import java.util.Map;
import org.shortener.audit.Cause;
import org.shortener.jobs.Progress;
import org.shortener.jobs.RunProblem;
import org.shortener.jobs.StretchReader;
import org.shortener.storage.Tx;
import org.shortener.transfer.ImportFile;

/** Reads the run's file. A stretch is committed before the next is read, so of two rows with one code the first wins. */
@Named
@Dependent
public class ImportReader extends StretchReader<ImportFile> {
    @Override
    protected ImportFile start() {
        return context.input(ImportFile.class);
    }

    @Override
    protected Stretch<ImportFile> read(Tx tx, ImportFile file) {
        Cause run = context.run().cause();
        return file.next(tx)
                .map(rows -> new Stretch<>(writing -> counted(rows.importIn(writing, run)), file))
                .orElseGet(() -> new Stretch<ImportFile>(writing -> Progress.NONE, null));
    }

    private static Progress counted(ImportFile.Done done) {
        return new Progress(
                Map.of(
                        Imports.IMPORTED, (long) done.imported(),
                        Imports.UNCHANGED, (long) done.unchanged(),
                        Imports.REJECTED, (long) done.rejected().size(),
                        Imports.TRIMMED, (long) done.trimmed(),
                        Imports.ROWS_READ, (long) done.rows()),
                done.rejected().stream()
                        .map(row -> new RunProblem(row.reason(), row.line()))
                        .toList());
    }
}
