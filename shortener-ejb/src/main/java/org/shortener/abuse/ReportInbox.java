package org.shortener.abuse;

import org.shortener.platform.ErrorCode;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Client;
import org.shortener.code.ShortAddress;
import org.shortener.domain.ShortUrlParser;
import org.shortener.id.IdGenerator;
import org.shortener.id.SnowflakeId;
import org.shortener.link.CachedLink;
import org.shortener.link.Link;
import org.shortener.link.LinkErased;
import org.shortener.link.store.LinkRepository;
import org.shortener.platform.Component;
import org.shortener.platform.RateLimit;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/** Takes visitors' reports. Anybody can send one, so there are limits for an address, for a link and for the queue. */
@Component
public class ReportInbox {
    private static final int MAX_OPEN = 10_000;
    private static final int MAX_OPEN_PER_LINK = 10;
    private static final int MAX_REASON = 500;
    private static final int MAX_TYPED_LINK = 500;
    private static final Duration KEPT_WHEN_CLOSED = Duration.ofDays(365);

    private final RateLimit limit;

    private final Database database;
    private final LinkRepository links;
    private final ShortUrlParser shortUrls;
    private final IdGenerator ids;
    private final Clock clock;

    @Inject
    ReportInbox(Database database, LinkRepository links, ShortUrlParser shortUrls, IdGenerator ids, Clock clock) {
        this.links = links;
        this.database = database;
        this.shortUrls = shortUrls;
        this.ids = ids;
        this.clock = clock;
        limit = new RateLimit(10, Duration.ofHours(1), clock, "That is a lot of reports.");
    }

    /** The link is a short URL, or a code on the domain. */
    public void report(Client client, String link, @Nullable String domain, String reason) {
        String why = Text.line("reason", reason.replaceAll("\\s+", " "), MAX_REASON);
        limit.take(client.network());
        Optional<ShortAddress> address = shortUrls.addressOf(link, domain);
        database.run(tx -> {
            CachedLink found = address.flatMap(at -> links.at(tx, at).map(Link::forCache))
                    .orElseThrow(() -> Refusal.notFound(
                            Text.quote(link) + " is not a link of this shortener. Paste the whole short link."));
            // One more report would tell the administrators nothing new, and an erased link leads nowhere.
            if (found.url() == null
                    || tx.number("SELECT COUNT(*) FROM report WHERE link_id = ? AND closed = FALSE", found.linkId())
                            >= MAX_OPEN_PER_LINK) {
                return;
            }
            if (open(tx) >= MAX_OPEN) {
                throw Refusal.unavailable(ErrorCode.TOO_MANY_REPORTS, "Too many reports are waiting. Try again later.", null);
            }
            tx.update(
                    "INSERT INTO report (id, link_id, typed_link, reason, closed) VALUES (?, ?, ?, ?, FALSE)",
                    ids.next(),
                    found.linkId(),
                    Text.cut(link, MAX_TYPED_LINK),
                    why);
        });
    }

    public void prune() {
        database.run(tx -> tx.update(
                "DELETE FROM report WHERE closed = TRUE AND id < ? AND closed_at < ?",
                SnowflakeId.firstAt(clock.instant().minus(KEPT_WHEN_CLOSED)),
                clock.instant().minus(KEPT_WHEN_CLOSED)));
    }

    long open(Tx tx) {
        return tx.number("SELECT COUNT(*) FROM report WHERE closed = FALSE");
    }

    /** A report may quote the target. */
    void blank(@Observes LinkErased erased) {
        erased.tx().update("UPDATE report SET reason = NULL, typed_link = NULL WHERE link_id = ?", erased.linkId());
    }
}
