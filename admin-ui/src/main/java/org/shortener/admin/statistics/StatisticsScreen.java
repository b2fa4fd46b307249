package org.shortener.admin.statistics;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.admin.Screen;
import org.shortener.link.Links;
import org.shortener.statistics.Figures;
import org.shortener.storage.Paging;

/** The visits to all links, or to those of a tag, an owner or a domain. */
@Named
@ViewScoped
public class StatisticsScreen extends Screen {
    private static final int TAGS = 30;

    @Inject
    AskedFigures asked;

    @Inject
    Links links;

    private @Nullable Figures figures;
    private List<Links.TagUse> tags = List.of();

    @Override
    protected void load() {
        tags = links.tags(caller(), Paging.first(TAGS)).items();
        figures = asked.of(caller(), getQuery(), viewer.zone());
    }

    public @Nullable Figures getFigures() {
        return figures;
    }

    public List<Links.TagUse> getTags() {
        return tags;
    }
}
