package org.shortener.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.platform.Text;
import org.shortener.storage.Paging;
import org.shortener.storage.Slice;

/** The audit trail as CSV, newest first. It is read a page at a time, so any size takes the same memory. */
public final class AuditExport {
    public static final String MEDIA_TYPE = "text/csv;charset=UTF-8";
    private static final List<String> HEADER = List.of(
            "id", "at", "type", "actor", "key", "runId", "reason", "subject", "code", "domain", "linkId", "seq",
            "before", "after");

    private final Function<Paging, Slice<EventView>> pages;
    private final Slice<EventView> first;

    /** Reads the first page, so that a refusal comes before any of the file is sent. */
    public AuditExport(History history, Caller caller, EventFilter filter) {
        pages = paging -> history.list(caller, filter, paging);
        first = pages.apply(Paging.first(Paging.MAX_LIMIT));
    }

    public void writeTo(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        text.write('\uFEFF'); // Spreadsheets need this mark to read UTF-8.
        CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180);
        csv.printRecord(HEADER);
        try {
            for (Slice<EventView> page = first; page != null; page = after(page)) {
                for (EventView event : page.items()) {
                    csv.printRecord(row(event).map(AuditExport::cell).toList());
                }
            }
        } catch (RuntimeException e) {
            // The status has been sent, so only the file itself can say that it is not whole.
            csv.printRecord("The export broke off here. Export again.");
            throw e;
        } finally {
            csv.flush();
        }
    }

    private @Nullable Slice<EventView> after(Slice<EventView> page) {
        return page.next() == null ? null : pages.apply(new Paging(page.next(), Paging.MAX_LIMIT));
    }

    private static Stream<@Nullable Object> row(EventView event) {
        return Stream.<@Nullable Object>of(
                event.id(),
                event.at(),
                Text.name(event.type()),
                event.actor(),
                event.key(),
                event.runId(),
                event.reason(),
                event.subject(),
                event.code(),
                event.domain(),
                event.linkId(),
                event.seq() == 0 ? null : event.seq(),
                event.before(),
                event.after());
    }

    /** An apostrophe keeps a spreadsheet from running text that begins like a formula. */
    private static String cell(@Nullable Object value) {
        String text = value == null ? "" : value.toString();
        return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
