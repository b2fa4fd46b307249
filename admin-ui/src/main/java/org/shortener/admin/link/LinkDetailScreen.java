package org.shortener.admin.link;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.primefaces.PrimeFaces;
import org.shortener.admin.statistics.StatisticsLoader;
import org.shortener.history.EventView;
import org.shortener.history.HistoryService;
import org.shortener.link.query.LinkView;
import org.shortener.link.query.QrCode;
import org.shortener.platform.Text;
import org.shortener.statistics.VisitStatistics;
import org.shortener.storage.paging.CursorPage;

/** The screen of one link: its details, visits and history. */
@Named
@ViewScoped
public class LinkDetailScreen extends LinkScreen {
    @Inject
    HistoryService history;

    @Inject
    StatisticsLoader loader;

    private @Nullable LinkView link;
    private @Nullable VisitStatistics statistics;
    private CursorPage<EventView> events = CursorPage.empty();

    @Override
    protected void load() {
        link = links.get(caller(), requireNonNullElse(getQuery().id("id"), 0L));
        events = history.ofLink(caller(), link.id(), getQuery().paging());
        statistics = loader.of(caller(), getQuery(), viewer.zone());
    }

    /**
     * Sends the QR code. One that is downloaded gets printed, so its link is pinned. The page's script then saves the
     * file.
     */
    public void downloadQr(QrCode.Format format) {
        act(() -> {
            boolean wasPinned = requireNonNull(link).pinned();
            LinkView shown = edits.pinForPrinting(caller(), link.id());
            PrimeFaces.Ajax reply = PrimeFaces.current().ajax();
            reply.addCallbackParam("file", new QrCode(shown.shortUrl()).asDataUrl(format));
            reply.addCallbackParam("name", shown.code() + "." + Text.name(format));
            return shown.pinned() && !wasPinned
                    ? "The link is now pinned, so that a printed code goes on working."
                    : "";
        });
    }

    public @Nullable LinkView getLink() {
        return link;
    }

    public String getQr() {
        return new QrCode(requireNonNull(link).shortUrl()).svg();
    }

    public CursorPage<EventView> getEvents() {
        return events;
    }

    public @Nullable VisitStatistics getStatistics() {
        return statistics;
    }
}
