package org.shortener.transfer;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.link.ExportedLink;
import org.shortener.link.LinkFilter;
import org.shortener.link.LinkQueryService;
import org.shortener.link.LinkView;
import org.shortener.link.RedirectConditions;
import org.shortener.link.VisitOutcome;
import org.shortener.platform.CsvFile;
import org.shortener.storage.CursorPage;

/** Links as CSV, oldest first, with all that an import needs to make them again. It takes the same memory at any size. */
public final class LinkExport {
    /** In place of a password or its hash. An import makes a link that no password opens of it. */
    static final String HIDDEN = "(hidden)";

    /** The last is never empty, so a row that is cut short can be told. */
    private static final List<String> HEADER = List.of(
            "code",
            "domain",
            "onDefaultDomain",
            "shortUrl",
            "url",
            "title",
            "tags",
            "owner",
            "state",
            "pinned",
            "disabled",
            "blocked",
            "startsAt",
            "expiresAt",
            "maxVisits",
            "passwordHash",
            "forwardQuery",
            "createdAt",
            "visits",
            "botVisits");

    private LinkExport() {}

    public static CsvFile of(LinkQueryService links, Caller caller, LinkFilter filter) {
        Iterable<ExportedLink> all = CursorPage.all(paging -> links.departures(caller, filter, paging));
        return new CsvFile("links.csv", HEADER, out -> all.forEach(link -> out.accept(row(link))));
    }

    private static List<@Nullable Object> row(ExportedLink departure) {
        LinkView link = departure.link();
        RedirectConditions gate = link.gate();
        return Arrays.<@Nullable Object>asList(
                link.code(),
                link.domain(),
                departure.onDefaultDomain(),
                link.shortUrl(),
                link.url(),
                link.title(),
                String.join("|", link.tags()),
                link.owner(),
                link.erased() ? "erased" : link.state(),
                link.pinned(),
                gate.disabled(),
                // The list of blocked hosts stays behind, so such a link goes as blocked itself.
                gate.blocked() || link.outcome() == VisitOutcome.BLOCKED,
                gate.startsAt(),
                gate.expiresAt(),
                link.maxVisits(),
                link.hasPassword() ? requireNonNullElse(departure.passwordHash(), HIDDEN) : null,
                link.forwardQuery(),
                link.createdAt(),
                link.visits(),
                link.botVisits());
    }
}
