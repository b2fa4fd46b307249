package org.shortener.transfer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.shortener.audit.Facts;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/**
 * What one reading of a whole file finds, before any of it is imported.
 *
 * @param hosts those that its short links had, up to a limit
 * @param ownDomains in our own export, the domains besides the default one
 */
record Survey(
        Encoding encoding,
        Layout layout,
        long rows,
        DateOrder dateOrder,
        boolean ordersDates,
        Set<String> hosts,
        Set<String> ownDomains) {
    static final int MAX_ROWS = 2_000_000;
    private static final int MAX_HOSTS = 1000;

    static Survey of(Path file, ImportOptions options) throws IOException {
        Encoding encoding = options.encoding() != null ? options.encoding() : Encoding.of(file);
        try (Lines lines = new Lines(encoding.open(file))) {
            Layout layout = Layout.find(lines);
            Sheet sheet = new Sheet(lines, layout);
            Map<Dates.Hint, String> hints = new EnumMap<>(Dates.Hint.class);
            Set<String> hosts = new LinkedHashSet<>();
            Set<String> ownDomains = new LinkedHashSet<>();
            long rows = 0;
            for (Sheet.Cells row; (row = sheet.next()) != null; ) {
                if (++rows > MAX_ROWS) {
                    throw Refusal.tooLarge("A file may have " + Text.number(MAX_ROWS) + " rows. Split it.");
                }
                if (row.fault() == null) {
                    noteDates(layout, row, hints);
                    noteHosts(layout, row, hosts, ownDomains);
                }
            }
            DateOrder order = options.dateOrder() != null ? options.dateOrder() : order(hints);
            return new Survey(encoding, layout, rows, order, !hints.isEmpty(), hosts, ownDomains);
        }
    }

    private static void noteDates(Layout layout, Sheet.Cells row, Map<Dates.Hint, String> hints) {
        for (Column column : Column.TIMES) {
            String date = layout.cell(row.cells(), column);
            Dates.Hint hint = Dates.hint(date);
            if (hint != Dates.Hint.NONE && !hints.containsKey(hint)) {
                hints.put(hint, Text.quote(date) + " in line " + row.line());
            }
        }
    }

    private static void noteHosts(Layout layout, Sheet.Cells row, Set<String> hosts, Set<String> ownDomains) {
        try {
            Set<String> kind = RowReader.isOnOwnDomain(layout, row.cells()) ? ownDomains : hosts;
            for (ShortName name : ShortName.of(layout, row.cells())) {
                if (!name.host().isEmpty() && kind.size() < MAX_HOSTS) {
                    kind.add(Text.cut(name.host(), 260));
                }
            }
        } catch (Refusal rejectedLater) {
            // The import reports the row.
        }
    }

    private static DateOrder order(Map<Dates.Hint, String> hints) {
        String dayFirst = hints.get(Dates.Hint.DAY_FIRST);
        String monthFirst = hints.get(Dates.Hint.MONTH_FIRST);
        String advice = " Set the option \"dateOrder\" to dmy or mdy.";
        if (dayFirst != null && monthFirst != null) {
            throw Refusal.invalid(
                    "ambiguous-dates",
                    "The date " + dayFirst + " has the day first, but " + monthFirst + " the month." + advice);
        }
        if (dayFirst == null && monthFirst == null && hints.containsKey(Dates.Hint.EITHER)) {
            throw Refusal.invalid(
                    "ambiguous-dates",
                    "The date " + hints.get(Dates.Hint.EITHER)
                            + " may have the day or the month first, and no other date settles it." + advice);
        }
        return monthFirst == null ? DateOrder.DMY : DateOrder.MDY;
    }

    Sheet open(Path file) throws IOException {
        return new Sheet(new Lines(encoding.open(file)), layout);
    }

    /** How the file was understood. */
    Facts report() {
        Facts report = new Facts()
                .with("rows", rows)
                .with("encoding", encoding)
                .with("delimiter", layout.delimiter())
                .with("firstLine", layout.linesBefore() + 1)
                .with("columns", layout.explained())
                .with("ignoredColumns", layout.ignored());
        return ordersDates ? report.with("dateOrder", dateOrder) : report;
    }
}
