package org.shortener.visit;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.id.SnowflakeId;
import org.shortener.link.CountingScope;
import org.shortener.link.LinkQueryService;
import org.shortener.link.ScopeResolver;
import org.shortener.link.Tags;
import org.shortener.storage.CursorPage;
import org.shortener.storage.Database;
import org.shortener.storage.OffsetPage;
import org.shortener.storage.PageRequest;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;
import org.shortener.storage.WhereClause;

/** The service that reads single visits. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class VisitQueryService {
    /** A search counts this many of the newest visits that it is for. */
    private static final int MAX_FOUND = 100_000;

    private static final int ROWS_PER_READ = 200;

    /** Which visits a search is for. What is null does not filter. */
    public record Search(
            @Nullable Long linkId,
            @Nullable String tag,
            @Nullable String domain,
            @Nullable Instant from,
            @Nullable Instant to,
            boolean onlyPeople) {
        boolean matches(SingleVisit visit) {
            return (from == null || !visit.at().isBefore(from))
                    && (to == null || !visit.at().isAfter(to))
                    && !(onlyPeople && visit.bot());
        }
    }

    /** A visit's place is its row's id and its number in the row. */
    private record Placed(long rowId, int number, SingleVisit visit) {}

    @Inject
    Database database;

    @Inject
    LinkQueryService links;

    @Inject
    ScopeResolver scopes;

    /** Newest first. */
    public CursorPage<SingleVisit> ofLink(Caller caller, long linkId, PageRequest paging) {
        links.get(caller, linkId);
        long[] before = paging.cursor() == null ? new long[] {Long.MAX_VALUE, 0} : paging.position(2);
        return database.read(tx -> {
            List<Long> rows = tx.list(
                    RowMapper.LONG,
                    "SELECT id FROM visit" + tx.dialect().using("visit_link")
                            + " WHERE link_id = ? AND id <= ? ORDER BY id DESC LIMIT " + (paging.limit() + 2),
                    linkId,
                    before[0]);
            List<Placed> page = visitsIn(tx, rows)
                    .filter(visit -> visit.rowId() < before[0] || visit.number() < before[1])
                    .limit(paging.limit() + 1L)
                    .toList();
            return paging.slice(page, visit -> visit.rowId() + "-" + visit.number(), null)
                    .map(Placed::visit);
        });
    }

    /** For clients that page by number and want a total. Newest first, among the visits to links that the caller may see. */
    public OffsetPage<SingleVisit> search(Caller caller, Search search, int offset, int limit) {
        return database.read(tx -> {
            CountingScope scope = scopes.of(tx, caller, null, search.domain(), null);
            WhereClause wanted = new WhereClause()
                    .and("link_id = ?", search.linkId())
                    .and(
                            "link_id IN (SELECT id FROM link_tag WHERE tag = ?)",
                            search.tag() == null ? null : Tags.name(search.tag()))
                    .and("owner_id = ?", scope.ownerId())
                    .and("domain_id = ?", scope.domainId())
                    .and("visit.id >= ?", search.from() == null ? null : SnowflakeId.firstAt(search.from()))
                    .and("first_at <= ?", search.to());
            List<Long> rows = tx.list(
                    RowMapper.LONG,
                    "SELECT visit.id FROM visit JOIN link ON link.id = link_id" + wanted.where()
                            + " ORDER BY visit.id DESC LIMIT " + MAX_FOUND,
                    wanted.valuesWith(new WhereClause()));
            List<SingleVisit> page = new ArrayList<>();
            int total = 0;
            for (Iterator<SingleVisit> all = visitsIn(tx, rows)
                            .map(Placed::visit)
                            .filter(search::matches)
                            .iterator();
                    total < MAX_FOUND && all.hasNext();
                    total++) {
                SingleVisit visit = all.next();
                if (total >= offset && page.size() < limit) {
                    page.add(visit);
                }
            }
            return new OffsetPage<>(page, total);
        });
    }

    /** The ids fall, and their rows are read only as far as the stream is. */
    private static Stream<Placed> visitsIn(Tx tx, List<Long> rows) {
        return Stream.iterate(0, from -> from < rows.size(), from -> from + ROWS_PER_READ)
                .flatMap(from -> tx
                        .list(
                                row -> placed(
                                        row.getLong(1),
                                        VisitCodec.read(Instant.ofEpochMilli(row.getLong(2)), row.getString(3))),
                                "SELECT id, first_at, visits FROM visit WHERE id IN (?) ORDER BY id DESC",
                                rows.subList(from, Math.min(rows.size(), from + ROWS_PER_READ)))
                        .stream())
                .flatMap(List::stream);
    }

    private static List<Placed> placed(long rowId, List<SingleVisit> visits) {
        return IntStream.range(0, visits.size())
                .mapToObj(number -> new Placed(rowId, number, visits.get(number)))
                .toList()
                .reversed();
    }
}
