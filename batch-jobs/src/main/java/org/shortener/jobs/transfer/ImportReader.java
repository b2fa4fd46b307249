package org.shortener.jobs.transfer;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Named;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;
import org.shortener.jobs.Progress;
import org.shortener.jobs.RunProblem;
import org.shortener.jobs.StretchReader;
import org.shortener.storage.Tx;
import org.shortener.transfer.ImportFile;

/**
 * Reads the run's file. A chunk's two stretches are written side by side. Two that bear on each other get an empty item between
 * them, which puts them into different chunks, so of two rows with one code the first wins.
 */
@Named
@Dependent
public class ImportReader extends StretchReader<ImportFile> {
    private ImportFile.@Nullable Stretch last;
    private ImportFile.@Nullable Stretch heldBack;

    @Override
    protected ImportFile start() {
        return context.input(ImportFile.class);
    }

    @Override
    protected Stretch<ImportFile> read(Tx tx, ImportFile file) {
        ChangeCause run = context.run().cause();
        ImportFile.Stretch rows = heldBack != null ? heldBack : file.next(tx).orElse(null);
        if (rows == null) {
            return new Stretch<>(writing -> Progress.NONE, null);
        }
        boolean mustWait = last != null && rows.overlaps(last);
        heldBack = mustWait ? rows : null;
        last = mustWait ? null : rows;
        return new Stretch<>(writing -> mustWait ? Progress.NONE : counted(rows.importIn(writing, run)), file);
    }

    private static Progress counted(ImportFile.Done done) {
        return new Progress(
                Map.of(
                        ImportService.IMPORTED, (long) done.imported(),
                        ImportService.UNCHANGED, (long) done.unchanged(),
                        ImportService.REJECTED, (long) done.rejected().size(),
                        ImportService.TRIMMED, (long) done.trimmed(),
                        ImportService.ROWS_READ, (long) done.rows()),
                done.rejected().stream()
                        .map(row -> new RunProblem(row.reason(), row.line()))
                        .toList());
    }
}
