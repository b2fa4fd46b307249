package org.shortener.transfer;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.link.RedirectConditions;
import org.shortener.link.VisitOutcome;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.query.ExportedLink;
import org.shortener.link.query.LinkFilter;
import org.shortener.link.query.LinkQueryService;
import org.shortener.link.query.LinkView;
import org.shortener.platform.CsvFile;
import org.shortener.storage.paging.CursorPage;

/** Links as CSV, oldest first, with all that an import needs to make them again. It takes the same memory at any size. */
public final class LinkExport {
    /** In place of a password or its hash. An import makes a link that no password opens of it. */
    static final String HIDDEN = LinkOptions.HIDDEN;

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
        Iterable<ExportedLink> all = CursorPage.all(paging -> links.forExport(caller, filter, paging));
        return new CsvFile("links.csv", HEADER, out -> all.forEach(link -> out.accept(row(link))));
    }

    private static List<@Nullable Object> row(ExportedLink departure) {
        LinkView link = departure.link();
        RedirectConditions gate = link.conditions();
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
                link.options().get(LinkOptions.STARTS_AT),
                link.options().get(LinkOptions.EXPIRES_AT),
                link.options().get(LinkOptions.MAX_VISITS),
                departure.options().get(LinkOptions.PASSWORD_HASH),
                link.options().has(LinkOptions.FORWARD_QUERY),
                link.createdAt(),
                link.visits(),
                link.botVisits());
    }
}
