package org.shortener.visit;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.id.Snowflake;
import org.shortener.link.Links;
import org.shortener.link.Scopes;
import org.shortener.link.Tags;
import org.shortener.storage.Conditions;
import org.shortener.storage.Counted;
import org.shortener.storage.Database;
import org.shortener.storage.Paging;
import org.shortener.storage.Slice;

/** The service that reads single visits. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class VisitLog {
    /** A search looks at this many of the newest visits. */
    public static final int MAX_SEARCHED = 100_000;

    /** Which visits a search is for. What is null does not filter. */
    public record Search(
            @Nullable Long linkId,
            @Nullable String tag,
            @Nullable String domain,
            @Nullable Instant from,
            @Nullable Instant to,
            boolean onlyPeople) {}

    @Inject
    Database database;

    @Inject
    Links links;

    @Inject
    Scopes scopes;

    /** Newest first. */
    public Slice<SingleVisit> ofLink(Caller caller, long linkId, Paging paging) {
        links.get(caller, linkId);
        return database.read(tx -> paging.byId(
                SingleVisit::id,
                (before, limit) -> tx.list(
                        SingleVisit.ROW,
                        "SELECT " + SingleVisit.COLUMNS + " FROM visit"
                                + tx.dialect().using("visit_link")
                                + " WHERE link_id = ? AND id < ? ORDER BY id DESC LIMIT " + limit,
                        linkId,
                        before)));
    }

    /** For clients that page by number and want a total. Newest first, among the visits to links that the caller may see. */
    public Counted<SingleVisit> search(Caller caller, Search search, int offset, int limit) {
        return database.read(tx -> {
            Conditions newest = new Conditions()
                    .and("link_id = ?", search.linkId())
                    .and("id >= ?", search.from() == null ? null : Snowflake.firstAt(search.from()))
                    // A visit gets its id when it is written, which an outage can put off.
                    .and(
                            "id < ?",
                            search.to() == null
                                    ? null
                                    : Snowflake.firstAt(search.to().plus(Duration.ofHours(1))));
            Conditions wanted = new Conditions()
                    .and("owner_id = ?", scopes.of(tx, caller, null, null, null).ownerId())
                    .and(
                            "domain_id = ?",
                            scopes.of(tx, caller, null, search.domain(), null).domainId())
                    .and("INSTR(tags, ?) > 0", search.tag() == null ? null : Tags.needle(search.tag()))
                    .and("visited_at >= ?", search.from())
                    .and("visited_at <= ?", search.to())
                    .and("bot = ?", search.onlyPeople() ? false : null);
            String from = " FROM (SELECT id FROM visit"
                    + tx.dialect().using(search.linkId() == null ? "PRIMARY" : "visit_link") + newest.where()
                    + " ORDER BY id DESC LIMIT " + MAX_SEARCHED
                    + ") newest JOIN visit ON visit.id = newest.id JOIN link ON link.id = link_id" + wanted.where();
            Object[] values = newest.valuesWith(wanted);
            return new Counted<>(
                    tx.list(
                            SingleVisit.ROW,
                            "SELECT " + SingleVisit.COLUMNS + from + " ORDER BY visit.id DESC LIMIT " + limit
                                    + " OFFSET " + offset,
                            values),
                    tx.number("SELECT COUNT(*)" + from, values));
        });
    }
}
