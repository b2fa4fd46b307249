package org.shortener.transfer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.FieldValues;
import org.shortener.link.importing.ImportedLink;
import org.shortener.link.importing.LinkImporter;
import org.shortener.storage.Tx;

/** A file that has been surveyed and is being imported, a stretch of rows at a time. Closing it removes it. */
public final class ImportFile implements Closeable {
    private static final int ROWS_PER_STRETCH = 1000;
    private static final int CHARACTERS_PER_STRETCH = 2_000_000;
    private static final int PASSWORDS_PER_STRETCH = 5;
    private static final int SAMPLES = 5;

    /** What became of a stretch. Links are imported or unchanged; rows are rejected or trimmed. */
    public record Done(int imported, int unchanged, int trimmed, int rows, List<Rejection> rejected) {}

    /** Why a row, or one of its codes, was not imported. */
    public record Rejection(long line, String reason) {}

    /** Rows that have been read. Importing them may be tried more than once. */
    public final class Stretch {
        private final List<RowConverter.Read> rows;
        private final List<ImportedLink> links;
        private final boolean first;
        private final @Nullable List<LinkImporter.Verdict> foreseenVerdicts;

        private Stretch(Tx tx, List<RowConverter.Read> rows, boolean first) {
            this.rows = rows;
            this.first = first;
            links = rows.stream().flatMap(row -> row.links().stream()).toList();
            foreseenVerdicts = dryRun ? foresee(tx, links) : null;
        }

        /** Whether the two share a code or a target, so that it matters which is imported first. */
        public boolean overlaps(Stretch other) {
            Set<String> subjects = subjects().collect(toSet());
            return other.subjects().anyMatch(subjects::contains);
        }

        private Stream<String> subjects() {
            return links.stream()
                    .flatMap(link -> Stream.of(link.identity(), link.target().url()));
        }

        public Done importIn(Tx tx, ChangeCause run) {
            List<LinkImporter.Verdict> verdicts = foreseenVerdicts != null
                    ? foreseenVerdicts
                    : arrivals.bringIn(tx, caller, links, run.because("Imported by " + caller.name()));
            Iterator<LinkImporter.Verdict> next = verdicts.iterator();
            ImportReport.Notes notes = new ImportReport.Notes(requireNonNull(run.runId()), survey.layout());
            List<Rejection> rejected = new ArrayList<>();
            for (RowConverter.Read row : rows) {
                List<String> taken = row.links().stream()
                        .filter(link -> next.next() == LinkImporter.Verdict.CONFLICT)
                        .map(link -> String.valueOf(link.code()))
                        .toList();
                String fault = taken.isEmpty()
                        ? row.fault()
                        : "The code " + String.join(" and ", taken)
                                + " belongs to another link, or did until recently. That link was left as it is.";
                if (fault != null) {
                    rejected.add(new Rejection(row.row().line(), fault));
                    notes.reject(row, fault);
                }
            }
            if (first) {
                notes.header();
                rows.stream().filter(row -> row.fault() == null).limit(SAMPLES).forEach(notes::sample);
            }
            notes.write(tx);
            return new Done(
                    Collections.frequency(verdicts, LinkImporter.Verdict.NEW),
                    Collections.frequency(verdicts, LinkImporter.Verdict.UNCHANGED),
                    (int) rows.stream().filter(RowConverter.Read::trimmed).count(),
                    rows.size(),
                    rejected);
        }
    }

    private final Path file;
    private final FileAnalysis survey;
    private final FieldValues report;
    private final CsvRowReader sheet;
    private final RowConverter reader;
    private final LinkImporter arrivals;
    private final Runnable addDomains;
    private final boolean dryRun;
    private final Caller caller;
    private final DryRunCodes foreseen = new DryRunCodes();
    private boolean begun;

    ImportFile(
            Path file,
            FileAnalysis survey,
            FieldValues report,
            RowConverter reader,
            LinkImporter arrivals,
            Runnable addDomains,
            boolean dryRun,
            Caller caller)
            throws IOException {
        this.file = file;
        this.survey = survey;
        this.report = report;
        this.reader = reader;
        this.arrivals = arrivals;
        this.addDomains = addDomains;
        this.dryRun = dryRun;
        this.caller = caller;
        sheet = survey.open(file);
    }

    /** How the file was understood, and where its links go. */
    public FieldValues report() {
        return report;
    }

    /** Nothing at the end. It is called outside a transaction, and the first call adds the domains that the rows need. */
    public Optional<Stretch> next(Tx tx) {
        boolean first = !begun;
        if (first && !dryRun) {
            addDomains.run();
        }
        begun = true;
        List<RowConverter.Read> rows = new ArrayList<>();
        int hashLimit = reader.hashed() + PASSWORDS_PER_STRETCH;
        try {
            CsvRowReader.Cells row;
            for (int characters = 0;
                    rows.size() < ROWS_PER_STRETCH
                            && characters < CHARACTERS_PER_STRETCH
                            && reader.hashed() < hashLimit
                            && (row = sheet.next()) != null; ) {
                rows.add(reader.read(row));
                characters += row.cells().stream()
                        .mapToInt(cell -> cell.length() + 20)
                        .sum();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows.isEmpty() ? Optional.empty() : Optional.of(new Stretch(tx, rows, first));
    }

    private List<LinkImporter.Verdict> foresee(Tx tx, List<ImportedLink> links) {
        List<LinkImporter.Verdict> verdicts = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Iterator<LinkImporter.Verdict> byDatabase =
                arrivals.foresee(tx, caller, links).iterator();
        for (ImportedLink link : links) {
            LinkImporter.Verdict verdict = byDatabase.next();
            // A repeat within the stretch must be held against the code's first link in the whole file.
            verdicts.add(
                    verdict == LinkImporter.Verdict.NEW || seen.contains(link.identity())
                            ? foreseen.add(link)
                            : verdict);
            if (verdict == LinkImporter.Verdict.NEW) {
                seen.add(link.identity());
            }
        }
        return verdicts;
    }

    @Override
    public void close() throws IOException {
        try (sheet) {
            Files.deleteIfExists(file);
        }
    }
}
