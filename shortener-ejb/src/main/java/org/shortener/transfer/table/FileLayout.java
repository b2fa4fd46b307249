package org.shortener.transfer.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.error.ErrorCode;
import org.shortener.platform.CsvFile;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.platform.TypedText;

/**
 * How a file's rows are laid out.
 *
 * @param linesBefore the lines before the first row: a title, empty lines and the header
 * @param header one name if the file has no header
 */
public record FileLayout(Delimiter delimiter, int linesBefore, List<String> header, Map<ImportColumn, Integer> places) {
    private static final int LINES_SEARCHED = 50;
    private static final int MAX_COLUMNS = 200;
    private static final Pattern ADDRESS =
            Pattern.compile("(?i)https?://.++|[\\p{L}\\p{N}-]++(\\.[\\p{L}\\p{N}-]++){1,9}(:[0-9]++)?([/?#]\\S*+)?");

    /** Looks for the header among the first lines, and failing that for a bare column of URLs. */
    public static FileLayout find(LineReader lines) throws IOException {
        List<String> start = new ArrayList<>();
        for (LineReader.Line line; start.size() < LINES_SEARCHED && (line = lines.peek(start.size())) != null; ) {
            start.add(line.text());
        }
        FileLayout best = null;
        for (int i = 0; i < start.size() && !isRow(start.get(i), best != null); i++) {
            for (Delimiter delimiter : Delimiter.values()) {
                FileLayout layout = asHeader(delimiter, i, start.get(i));
                if (layout != null && (best == null || layout.isLikelierThan(best))) {
                    best = layout;
                }
            }
        }
        return best != null ? best.checked() : bareColumn(start);
    }

    /** Of two lines that name as many columns, the upper one is a title. */
    private boolean isLikelierThan(FileLayout other) {
        return places.size() == other.places.size()
                ? linesBefore > other.linesBefore
                : places.size() > other.places.size();
    }

    private static @Nullable FileLayout asHeader(Delimiter delimiter, int index, String line) {
        List<String> cells = delimiter.split(line).orElse(List.of());
        if (cells.size() > MAX_COLUMNS
                || cells.stream().anyMatch(cell -> cell.contains("://"))
                || (delimiter == Delimiter.NONE && line.matches("(?s).*[\t;,|].*"))
                || (delimiter != Delimiter.NONE && cells.size() == 1)) {
            return null;
        }
        Map<ImportColumn, Integer> places = ImportColumn.in(cells);
        return places.containsKey(ImportColumn.URL) ? new FileLayout(delimiter, index + 1, cells, places) : null;
    }

    /** No header is looked for below a row. Above a header, a title may name a site, so there a row must begin with its address. */
    private static boolean isRow(String line, boolean afterHeader) {
        Stream<String> cells = Stream.of(line.split("[\t;,|]", MAX_COLUMNS));
        return afterHeader
                ? line.contains("://") || cells.anyMatch(FileLayout::isAddress)
                : cells.limit(1).anyMatch(cell -> cell.contains("://") && isAddress(cell));
    }

    /** Two columns of one name leave open which is meant. */
    private FileLayout checked() {
        List<String> names = header.stream().map(ImportColumn::plain).toList();
        for (int place : places.values()) {
            if (names.lastIndexOf(names.get(place)) != place) {
                throw new Refusal(
                        ErrorCode.AMBIGUOUS_COLUMNS,
                        "Two columns are named " + Text.quote(header.get(place)) + ". Rename or remove one.");
            }
        }
        return this;
    }

    private static FileLayout bareColumn(List<String> start) {
        if (start.stream().allMatch(line -> line.matches("[\\s;,|]*+"))) {
            throw new Refusal(
                    ErrorCode.EMPTY_FILE,
                    "The file has nothing in its first " + LINES_SEARCHED
                            + " lines. Send the CSV file itself as the body.");
        }
        int first = IntStream.range(0, start.size())
                .filter(i -> isAddress(start.get(i)))
                .findFirst()
                .orElse(start.size());
        List<String> rows = start.subList(first, start.size()).stream()
                .filter(line -> !line.matches("[\\s;,|]*+"))
                .toList();
        if (rows.isEmpty()) {
            throw noUrlColumn();
        }
        for (Delimiter delimiter : List.of(Delimiter.TAB, Delimiter.SEMICOLON, Delimiter.COMMA)) {
            List<List<String>> cells = rows.stream()
                    .map(row -> delimiter.split(row).orElse(List.of(row)))
                    .toList();
            if (cells.stream().filter(row -> row.size() > 1).count() * 2 > cells.size()) {
                // Most lines have this delimiter. That is one column only if the other cells are all empty.
                if (cells.stream().flatMap(row -> row.stream().skip(1)).anyMatch(cell -> !cell.isEmpty())) {
                    throw noUrlColumn();
                }
                return new FileLayout(delimiter, first, List.of("url"), Map.of(ImportColumn.URL, 0));
            }
        }
        return new FileLayout(Delimiter.NONE, first, List.of("url"), Map.of(ImportColumn.URL, 0));
    }

    private static Refusal noUrlColumn() {
        return new Refusal(
                ErrorCode.NO_URL_COLUMN,
                "No column of targets was found. Put a header above the rows that names it \"url\" or \"Long URL\", and the others"
                        + " \"code\", \"title\", \"tags\", \"created\" or \"clicks\".");
    }

    private static boolean isAddress(String line) {
        return ADDRESS.matcher(line.strip().replaceAll("^\"|\"?[\t;,]{0,200}$", ""))
                .matches();
    }

    public boolean has(ImportColumn column) {
        return places.containsKey(column);
    }

    public boolean isOwnExport() {
        return has(ImportColumn.ON_DEFAULT_DOMAIN);
    }

    /** Empty if the file has no such column, or the row ends before it. */
    public String cell(List<String> cells, ImportColumn column) {
        Integer place = places.get(column);
        String cell = place == null || place >= cells.size() ? "" : cells.get(place);
        cell = unescaped(cell);
        if (isOwnExport()) {
            return cell;
        }
        // How a database writes "nothing", and how a spreadsheet is made to keep the zeros of 007.
        return column != ImportColumn.CODE && (cell.equals("NULL") || cell.equals("\\N"))
                ? ""
                : cell.length() > 2 && cell.startsWith("=\"") && cell.endsWith("\"")
                        ? cell.substring(2, cell.length() - 1)
                        : cell;
    }

    /** The files that we write keep a spreadsheet from running their cells. */
    public String unescaped(String cell) {
        return isOwnExport() || has(ImportColumn.REJECTED_BECAUSE) ? CsvFile.unescape(cell) : cell;
    }

    /** For the report: each column's name and what it is taken for. */
    public List<String> explained() {
        return places.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(place -> TypedText.cut(header.get(place.getValue()), 40) + " → " + Text.name(place.getKey()))
                .toList();
    }

    public List<String> ignored() {
        return IntStream.range(0, header.size())
                .filter(place ->
                        !places.containsValue(place) && !header.get(place).isEmpty())
                .mapToObj(place -> TypedText.cut(header.get(place), 40))
                .toList();
    }
}
