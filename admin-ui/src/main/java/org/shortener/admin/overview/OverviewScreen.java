package org.shortener.admin.overview;

import static java.util.stream.Collectors.toMap;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.shortener.abuse.Reports;
import org.shortener.access.Permission;
import org.shortener.admin.Charts;
import org.shortener.admin.Screen;
import org.shortener.jobs.control.Attention;
import org.shortener.jobs.control.JobView;
import org.shortener.jobs.control.Jobs;
import org.shortener.link.Links;
import org.shortener.link.State;
import org.shortener.pool.RegionView;
import org.shortener.pool.Regions;
import org.shortener.statistics.Figures;
import org.shortener.statistics.Statistics;
import org.shortener.statistics.Window;

/** Links by state, creates and visits by day, and for those who may see them the pools, the jobs and what needs a person. */
@Named
@ViewScoped
public class OverviewScreen extends Screen {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

    @Inject
    Statistics statistics;

    @Inject
    Reports reports;

    @Inject
    Links links;

    @Inject
    Regions regions;

    @Inject
    Jobs jobs;

    @Inject
    Attention attention;

    private int days = 30;
    private Links.Totals totals = new Links.Totals(Map.of(), new TreeMap<>());
    private Map<LocalDate, Long> visits = Map.of();
    private long openReports;
    private List<RegionView> pools = List.of();
    private List<JobView> jobList = List.of();
    private List<Attention.Concern> concerns = List.of();

    @Override
    protected void load() {
        days = getQuery().days();
        totals = links.totals(caller(), days, viewer.zone());
        visits = statistics.series(caller(), Window.lastDays(days, viewer.zone(), viewer.now())).stream()
                .collect(toMap(point -> point.start().toLocalDate(), Figures.Point::visits, Long::sum, TreeMap::new));
        openReports = viewer.may(Permission.READ_ABUSE) ? reports.countOpen(caller()) : 0;
        if (viewer.may(Permission.READ_OPERATIONS)) {
            pools = regions.list(caller());
            jobList = jobs.list(caller());
            concerns = attention.concerns(caller());
        }
    }

    public int getDays() {
        return days;
    }

    public long inState(State state) {
        return totals.byState().getOrDefault(state, 0L);
    }

    public boolean isBare() {
        return totals.byState().values().stream().allMatch(count -> count == 0);
    }

    public Links.Totals getTotals() {
        return totals;
    }

    public long sum(Map<LocalDate, Long> series) {
        return series.values().stream().mapToLong(Long::longValue).sum();
    }

    public String chart(String type, String name, Map<LocalDate, Long> series) {
        return Charts.of(
                type, series.keySet().stream().map(DAY::format).toList(), new Charts.Series(name, series.values()));
    }

    public List<RegionView> getPools() {
        return pools;
    }

    public List<JobView> getJobs() {
        return jobList;
    }

    public List<Attention.Concern> getConcerns() {
        return concerns;
    }

    public Map<LocalDate, Long> getVisits() {
        return visits;
    }

    public long getOpenReports() {
        return openReports;
    }
}
