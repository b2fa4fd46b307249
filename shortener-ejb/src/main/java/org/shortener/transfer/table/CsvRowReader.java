package org.shortener.transfer.table;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;

/**
 * A file's rows, one by one. A CSV parser that is given a whole file lets one stray quote swallow all that follows, so here
 * each row is parsed alone, and runs on into the next lines only if that makes a row of the right width.
 */
public final class CsvRowReader implements Closeable {
    private static final int MAX_LINES_IN_A_ROW = 50;

    /** The line is the first of the row's. A row with a fault has only what could be read of its cells. */
    public record Row(
            long line, List<String> cells, @Nullable String fault) {}

    private final LineReader lines;
    private final FileLayout layout;

    public CsvRowReader(LineReader lines, FileLayout layout) throws IOException {
        this.lines = lines;
        this.layout = layout;
        lines.peek(layout.linesBefore());
        lines.skip(layout.linesBefore());
    }

    /** Passes over empty rows, and the header where files were joined. Null at the end. */
    public @Nullable Row next() throws IOException {
        for (LineReader.Line line; (line = lines.peek(0)) != null; ) {
            Row row = read(line);
            if (row.fault() != null
                    || !(row.cells().stream().allMatch(String::isEmpty)
                            || row.cells().equals(layout.header()))) {
                return row;
            }
        }
        return null;
    }

    private Row read(LineReader.Line first) throws IOException {
        Optional<List<String>> alone =
                first.tooLong() ? Optional.empty() : layout.delimiter().split(first.text());
        Optional<List<String>> cells = alone.isPresent() || first.tooLong() ? alone : runOn(first);
        lines.skip(1);
        if (cells.isEmpty()) {
            return new Row(
                    first.number(),
                    List.of(TypedText.cut(first.text(), 1000)),
                    first.tooLong()
                            ? "The line has more than " + Text.number(LineReader.MAX_LENGTH) + " characters."
                            : "A quote in the line is not closed, or is not doubled.");
        }
        return new Row(first.number(), cells.get(), fault(cells.get()));
    }

    /** Leaves only the row's first line to be skipped. */
    private Optional<List<String>> runOn(LineReader.Line first) throws IOException {
        StringBuilder row = new StringBuilder(first.text());
        LineReader.Line next;
        for (int more = 1;
                more < MAX_LINES_IN_A_ROW
                        && row.length() <= LineReader.MAX_LENGTH
                        && (next = lines.peek(more)) != null
                        && !isRow(next);
                more++) {
            row.append('\n').append(next.text());
            Optional<List<String>> cells = next.text().indexOf('"') < 0
                    ? Optional.empty()
                    : layout.delimiter().split(row.toString());
            if (cells.isPresent() && cells.get().size() == layout.header().size()) {
                lines.skip(more);
                return cells;
            }
        }
        return Optional.empty();
    }

    /** A line that is a whole row with a target is never the rest of another. */
    private boolean isRow(LineReader.Line line) {
        return line.tooLong()
                || layout.delimiter()
                        .split(line.text())
                        .filter(cells -> !cells.getFirst().endsWith("\""))
                        .filter(cells -> cells.size() == layout.header().size()
                                && layout.cell(cells, ImportColumn.URL).contains("://"))
                        .isPresent();
    }

    private @Nullable String fault(List<String> cells) {
        int width = layout.header().size();
        if (cells.stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            return "The row has " + cells.size() + " cells, and the header " + width
                    + ". Put quotes around a cell that has the delimiter in it.";
        }
        if (layout.isOwnExport() && isCutShort(cells) && !cells.stream().allMatch(String::isEmpty)) {
            return "The row is cut short, so it may have lost what protects the link. Export again.";
        }
        return cells.stream().anyMatch(cell -> cell.indexOf(FileEncoding.UNREADABLE) >= 0)
                ? "The row has bytes that are no text in the file's encoding."
                : null;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }

    /** Our export always has a number of bot visits, and only options come after that. */
    private boolean isCutShort(List<String> cells) {
        return (layout.has(ImportColumn.BOT_VISITS)
                        && layout.cell(cells, ImportColumn.BOT_VISITS).isEmpty())
                || layout.places().entrySet().stream()
                        .anyMatch(place -> place.getKey().option() != null && place.getValue() >= cells.size());
    }
}
