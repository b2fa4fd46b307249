package org.shortener.admin.statistics;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Named;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.shortener.admin.ChartData;
import org.shortener.statistics.Dimension;
import org.shortener.statistics.VisitStatistics;

/** Formats statistics as charts and ranked panels. */
@Named
@RequestScoped
public class StatisticsLabels {
    private static final int RANKS = 8;

    /** One line of a ranked panel. The width is in percent of the first line's. */
    public record Rank(String name, long visits, long width) {}

    public List<Dimension> getDimensions() {
        return List.of(Dimension.values());
    }

    public String chart(VisitStatistics statistics) {
        DateTimeFormatter label = DateTimeFormatter.ofPattern(
                switch (statistics.window().step()) {
                    case HOUR -> "d MMM HH:mm";
                    case DAY -> "d MMM";
                    case MONTH -> "MMM uuuu";
                },
                Locale.ENGLISH);
        List<VisitStatistics.Point> points = statistics.series();
        return ChartData.of(
                points.size() < 3 ? "bar" : "line",
                points.stream().map(point -> label.format(point.start())).toList(),
                new ChartData.Series(
                        "People",
                        points.stream().map(VisitStatistics.Point::visits).toList()),
                new ChartData.Series(
                        "Bots",
                        points.stream().map(VisitStatistics.Point::botVisits).toList()));
    }

    /** A panel's lines: the first few, and then all the rest as one. */
    public List<Rank> ranks(VisitStatistics statistics, Dimension dimension) {
        List<VisitStatistics.Share> shares = new ArrayList<>(statistics.by(dimension).stream()
                .filter(share -> !share.name().equals(Dimension.OTHER))
                .limit(RANKS)
                .toList());
        long rest = statistics.visits()
                - shares.stream().mapToLong(VisitStatistics.Share::visits).sum();
        if (rest > 0) {
            shares.add(new VisitStatistics.Share(Dimension.OTHER, rest));
        }
        long most =
                shares.stream().mapToLong(VisitStatistics.Share::visits).max().orElse(1);
        return shares.stream()
                .map(share ->
                        new Rank(displayName(dimension, share.name()), share.visits(), 100 * share.visits() / most))
                .toList();
    }

    private static String displayName(Dimension dimension, String name) {
        return switch (name) {
            case Dimension.DIRECT -> "Direct";
            case Dimension.OTHER -> "Other or unknown";
            default -> dimension == Dimension.COUNTRY ? Locale.of("", name).getDisplayCountry(Locale.ENGLISH) : name;
        };
    }
}
