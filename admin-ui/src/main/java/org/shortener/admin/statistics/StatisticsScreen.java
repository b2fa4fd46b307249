package org.shortener.admin.statistics;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.admin.BaseScreen;
import org.shortener.link.count.TagUsage;
import org.shortener.link.query.LinkQueryService;
import org.shortener.statistics.VisitStatistics;
import org.shortener.storage.paging.PageRequest;

/** The Statistics screen: the visits to all links, or to those of a tag, an owner or a domain. */
@Named
@ViewScoped
public class StatisticsScreen extends BaseScreen {
    private static final int TAGS = 30;

    @Inject
    StatisticsLoader loader;

    @Inject
    LinkQueryService links;

    private @Nullable VisitStatistics statistics;
    private List<TagUsage> tags = List.of();

    @Override
    protected void load() {
        tags = links.tags(caller(), PageRequest.first(TAGS)).items();
        statistics = loader.of(caller(), getQuery(), viewer.zone());
    }

    public @Nullable VisitStatistics getStatistics() {
        return statistics;
    }

    public List<TagUsage> getTags() {
        return tags;
    }
}
