package org.shortener.statistics;

import java.io.Serializable;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.shortener.platform.CsvFile;

/**
 * The statistics of a window.
 *
 * @param importedVisits visits from before an import. They have no time, so they are in nothing else here.
 * @param breakdowns people's visits, the most frequent first; each adds up to {@code visits}
 */
public record VisitStatistics(
        TimeWindow window,
        long visits,
        long botVisits,
        long importedVisits,
        List<Point> series,
        Map<Dimension, List<Share>> breakdowns)
        implements Serializable {
    /** The visits of one hour, day or month. */
    public record Point(ZonedDateTime start, long visits, long botVisits) implements Serializable {}

    /** The people's visits that have one name. */
    public record Share(String name, long visits) implements Serializable {}

    public List<Share> by(Dimension dimension) {
        return breakdowns.getOrDefault(dimension, List.of());
    }

    public CsvFile asCsv() {
        return new CsvFile("statistics.csv", List.of("by", "name", "visits", "botVisits"), out -> {
            out.accept(List.of("total", "", visits, botVisits));
            out.accept(List.of("imported", "", importedVisits, ""));
            series.forEach(point -> out.accept(List.of(
                    window.step(),
                    DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(point.start()),
                    point.visits(),
                    point.botVisits())));
            breakdowns.forEach((dimension, shares) ->
                    shares.forEach(share -> out.accept(List.of(dimension, share.name(), share.visits(), ""))));
        });
    }
}
