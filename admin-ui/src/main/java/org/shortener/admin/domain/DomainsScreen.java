package org.shortener.admin.domain;

import static java.util.Objects.requireNonNullElse;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.shortener.admin.BaseScreen;
import org.shortener.domain.Domain;
import org.shortener.domain.DomainService;
import org.shortener.platform.Patch;

/** The Domains screen, which lists, adds and edits the short domains. */
@Named
@ViewScoped
public class DomainsScreen extends BaseScreen {
    private static final Domain BLANK = new Domain(0, "", null, null, false);

    @Inject
    DomainService domains;

    private List<Domain> all = List.of();

    private Domain shown = BLANK;
    private String name = "";
    private String homeUrl = "";
    private String notFoundUrl = "";

    @Override
    protected void load() {
        all = domains.list(caller());
    }

    public void add() {
        change(BLANK);
    }

    public void change(Domain domain) {
        shown = domain;
        name = domain.name();
        homeUrl = requireNonNullElse(domain.homeUrl(), "");
        notFoundUrl = requireNonNullElse(domain.notFoundUrl(), "");
        showDialog("domain");
    }

    public void save() {
        act(() -> isAdding()
                ? "Added "
                        + domains.create(caller(), name, homeUrl, notFoundUrl).name()
                        + ". Point its DNS and your proxy here."
                : "Saved "
                        + domains.edit(
                                        caller(),
                                        name,
                                        Patch.ifChanged(requireNonNullElse(shown.homeUrl(), ""), homeUrl),
                                        Patch.ifChanged(requireNonNullElse(shown.notFoundUrl(), ""), notFoundUrl),
                                        null)
                                .name()
                        + ".");
    }

    public void setDisabled(Domain domain, boolean disabled) {
        act(() -> (disabled ? "Disabled " : "Enabled ")
                + domains.edit(caller(), domain.name(), Patch.keep(), Patch.keep(), disabled)
                        .name() + ".");
    }

    public List<Domain> getAll() {
        return all;
    }

    public boolean isAdding() {
        return shown.equals(BLANK);
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public String getHomeUrl() {
        return homeUrl;
    }

    public void setHomeUrl(String homeUrl) {
        this.homeUrl = homeUrl;
    }

    public String getNotFoundUrl() {
        return notFoundUrl;
    }

    public void setNotFoundUrl(String notFoundUrl) {
        this.notFoundUrl = notFoundUrl;
    }
}
