package org.shortener.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.domain.DomainResolver;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.Database;
import org.shortener.storage.OffsetPage;
import org.shortener.storage.RowMapper;
import org.shortener.storage.WhereClause;
import org.shortener.target.Target;

/**
 * The service for clients that sort links and page by number, as those of other shorteners do. No index serves that, so a
 * search that filters or sorts keeps to the caller's newest links.
 */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class LinkSearchService {
    private static final int MAX_SEARCHED = 100_000;
    private static final int MAX_OFFSET = 1_000_000;

    /** What links are sorted by. */
    public enum Sort {
        /** When they came here, which for an imported link is not when it was made. */
        ARRIVAL("id"),
        CREATION("created_at"),
        CODE("code"),
        TARGET("url"),
        TITLE("title"),
        VISITS("visits + bot_visits"),
        PEOPLE("visits"),
        CHANCE("(url_hash % 9973 + id % 9973) * SEED % 9973");

        private final String expression;

        Sort(String expression) {
            this.expression = expression;
        }
    }

    /** A link has all of the tags, or any. With no tags it filters nothing. */
    public record TagMatch(List<String> tags, boolean all) {
        public static final TagMatch NONE = new TagMatch(List.of(), false);
    }

    /** Which of the live links are wanted. What is null or false does not filter. */
    public record Wanted(
            @Nullable String text,
            @Nullable String domain,
            TagMatch with,
            TagMatch without,
            @Nullable Instant from,
            @Nullable Instant to,
            boolean notUsedUp,
            boolean notExpired) {
        public static final Wanted ALL = new Wanted(null, null, TagMatch.NONE, TagMatch.NONE, null, null, false, false);
    }

    @Inject
    Database database;

    @Inject
    LinkViewFactory views;

    @Inject
    LinkCounts counts;

    @Inject
    ScopeResolver scopes;

    @Inject
    DomainResolver domains;

    @Inject
    Clock clock;

    public long countLive(Caller caller) {
        return database.read(tx -> counts.live(tx, CountingScope.of(scopes.ownerOf(tx, caller, null))));
    }

    public OffsetPage<LinkView> search(
            Caller caller, Wanted wanted, Sort sort, boolean ascending, int offset, int limit) {
        if (offset > MAX_OFFSET) {
            throw Refusal.invalid(
                    "invalid-page",
                    "Pages reach " + Text.number(MAX_OFFSET) + " links. For all of them, use the export.");
        }
        return database.read(tx -> {
            Long owner = scopes.ownerOf(tx, caller, null);
            WhereClause visible = new WhereClause()
                    .and("owner_id = ?", owner)
                    .andAll("state IN (?)", List.of(List.of(LinkState.ACTIVE, LinkState.INACTIVE)));
            WhereClause filters = filters(wanted);
            Object[] values = visible.valuesWith(filters);
            String all = " FROM link" + tx.dialect().using(owner == null ? "PRIMARY" : "link_owner") + visible.where();
            boolean plain = filters.isEmpty() && sort == Sort.ARRIVAL;
            String from = plain
                    ? all
                    : " FROM (SELECT id" + all + " ORDER BY id DESC LIMIT " + MAX_SEARCHED
                            + ") newest JOIN link USING (id)" + filters.where();
            String direction = ascending ? "" : " DESC";
            String order = sort.expression.replace(
                            "SEED", String.valueOf(ThreadLocalRandom.current().nextInt(1, 9973)))
                    + direction;
            List<Long> ids = tx.list(
                    RowMapper.LONG,
                    "SELECT id" + from + " ORDER BY " + order + (sort == Sort.ARRIVAL ? "" : ", id" + direction)
                            + " LIMIT " + limit + " OFFSET " + offset,
                    values);
            Map<Long, Link> links = tx.entities(Link.class, "SELECT * FROM link WHERE id IN (?)", ids).stream()
                    .collect(toMap(Link::id, link -> link));
            return new OffsetPage<>(
                    ids.stream()
                            .map(id -> views.of(tx, requireNonNull(links.get(id))))
                            .toList(),
                    plain ? counts.live(tx, CountingScope.of(owner)) : tx.number("SELECT COUNT(*)" + from, values));
        });
    }

    private WhereClause filters(Wanted wanted) {
        WhereClause filters = new WhereClause()
                .and(
                        Stream.of("code", "url", "title", "tags")
                                .map(column -> "INSTR(LOWER(" + column + "), LOWER(?)) > 0")
                                .collect(joining(" OR ")),
                        Text.optionalLine("search", wanted.text(), Target.MAX_LENGTH))
                .and("domain_id = ?", wanted.domain() == null ? null : domains.idOf(wanted.domain()))
                .and("created_at >= ?", wanted.from())
                .and("created_at <= ?", wanted.to())
                .and("expires_at IS NULL OR expires_at > ?", wanted.notExpired() ? clock.instant() : null);
        if (wanted.notUsedUp()) {
            filters.andAll("max_visits IS NULL OR visits < max_visits", List.of());
        }
        match(filters, "", wanted.with());
        match(filters, "NOT ", wanted.without());
        return filters;
    }

    private static void match(WhereClause filters, String not, TagMatch match) {
        List<String> needles =
                Tags.of(match.tags()).names().stream().map(Tags::needle).toList();
        if (!needles.isEmpty()) {
            filters.andAll(
                    not + "("
                            + String.join(
                                    match.all() ? " AND " : " OR ",
                                    Collections.nCopies(needles.size(), "INSTR(COALESCE(tags, ''), ?) > 0"))
                            + ")",
                    needles);
        }
    }
}
