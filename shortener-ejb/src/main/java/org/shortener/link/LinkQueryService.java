package org.shortener.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.AuditLog;
import org.shortener.code.Code;
import org.shortener.code.Region;
import org.shortener.code.RegistryEntry;
import org.shortener.code.RegistryRepository;
import org.shortener.code.ShortAddress;
import org.shortener.domain.DomainResolver;
import org.shortener.domain.ShortUrlParser;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.policy.PolicyRepository;
import org.shortener.storage.CursorPage;
import org.shortener.storage.Database;
import org.shortener.storage.KeysetQuery;
import org.shortener.storage.PageRequest;
import org.shortener.storage.Tx;
import org.shortener.target.Target;

/** The service that reads links. Somebody else's link is not found, so that its existence is not given away. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class LinkQueryService {
    @Inject
    RegistryRepository registry;

    @Inject
    Database database;

    @Inject
    LinkViewFactory views;

    @Inject
    LinkCounts counts;

    @Inject
    AuditLog audit;

    @Inject
    ScopeResolver scopes;

    @Inject
    DomainResolver domains;

    @Inject
    ShortUrlParser shortUrls;

    @Inject
    PolicyRepository policies;

    @Inject
    Clock clock;

    /** Which links a list has, and in what order. */
    public enum Order {
        /** All of them. */
        NEWEST_FIRST,
        /** Those in their grace period, while the policy deletes any. */
        EXPIRING_FIRST,
        /** Those in quarantine. */
        LAST_DELETED_FIRST,
        /** All of them, in the order in which they came. */
        OLDEST_FIRST,
        /** Those whose codes are released, the last deleted first. */
        RELEASED
    }

    /** How many links are in each state, and the creates of each day. */
    public record Totals(Map<LinkState, Long> byState, SortedMap<LocalDate, Long> created) implements Serializable {}

    /** A tag, and its live links and their visits. */
    public record TagUse(String name, long links, VisitCounts visits) implements Serializable {}

    public LinkView get(Caller caller, long id) {
        return database.read(tx -> visible(tx, caller, tx.entity(Link.class, "SELECT * FROM link WHERE id = ?", id)))
                .orElseThrow(() -> notFound(id));
    }

    /** The latest link of a code or a short URL. The domain may be left out. */
    public Optional<LinkView> find(Caller caller, String code, @Nullable String domain) {
        if (shortUrls.isForeign(code)) {
            return Optional.empty();
        }
        return shortUrls
                .addressOf(code, domain)
                .flatMap(address -> database.read(tx -> visible(tx, caller, Link.at(tx, address))));
    }

    /** The tags on the links that the caller may see, in order. The cursor is the tag before the page. */
    public CursorPage<TagUse> tags(Caller caller, PageRequest paging) {
        return database.read(tx -> {
            Long owner = scopes.ownerOf(tx, caller, null);
            CursorPage<String> names = paging.byName((after, limit) -> TagRepository.after(tx, owner, after, limit));
            return new CursorPage<>(counts.ofTags(tx, owner, names.items()), names.next());
        });
    }

    public TagUse tag(Caller caller, String name) {
        return database.read(tx -> counts.ofTags(tx, scopes.ownerOf(tx, caller, null), List.of(Tags.name(name)))
                .getFirst());
    }

    private Optional<LinkView> visible(Tx tx, Caller caller, Optional<Link> found) {
        return found.filter(link -> caller.is(link.ownerId) || caller.may(Permission.READ_ALL_LINKS))
                .map(link -> views.of(tx, link));
    }

    public CursorPage<LinkView> list(Caller caller, LinkFilter filter, PageRequest paging) {
        return list(caller, filter, Order.NEWEST_FIRST, paging);
    }

    public CursorPage<LinkView> list(Caller caller, LinkFilter filter, Order order, PageRequest paging) {
        return database.read(tx -> page(tx, caller, filter, order, paging).map(link -> views.of(tx, link)));
    }

    /** For an export, oldest first. It leaves out the links whose codes have gone to others, so a page may be short. */
    public CursorPage<ExportedLink> departures(Caller caller, LinkFilter filter, PageRequest paging) {
        return database.read(tx -> {
            CursorPage<Link> page = page(tx, caller, filter, Order.OLDEST_FIRST, paging);
            Map<ShortAddress, RegistryEntry> released = registry.read(
                    tx,
                    page.items().stream()
                            .filter(link -> link.state == LinkState.RELEASED)
                            .map(Link::address)
                            .toList());
            return new CursorPage<>(
                    page.items().stream()
                            .filter(link -> link.state != LinkState.RELEASED
                                    || requireNonNull(released.get(link.address()))
                                                    .linkId()
                                            == link.id)
                            .map(link -> new ExportedLink(
                                    views.of(tx, link),
                                    link.domainId == DomainResolver.DEFAULT,
                                    caller.is(link.ownerId) || caller.may(Permission.CHANGE_ALL_LINKS)
                                            ? link.passwordHash
                                            : null))
                            .toList(),
                    page.next());
        });
    }

    private CursorPage<Link> page(Tx tx, Caller caller, LinkFilter filter, Order order, PageRequest paging) {
        if (order == Order.EXPIRING_FIRST && !policies.current(tx).deletesIdleLinks()) {
            return CursorPage.empty();
        }
        boolean byId = order == Order.NEWEST_FIRST || order == Order.OLDEST_FIRST;
        KeysetQuery<Link> listing = new KeysetQuery<>(Link.class, "link", Link::id);
        List<Long> ofCode = linksOfCode(tx, filter);
        if (ofCode != null) {
            listing.among(ofCode);
        }
        Long owner = scopes.ownerOf(tx, caller, filter.owner());
        if (filter.tag() != null && ofCode == null && byId) {
            TagRepository.lead(listing, Tags.name(filter.tag()), owner);
            owner = null;
        } else if (filter.tag() != null) {
            listing.sift("INSTR(tags, ?) > 0", Tags.needle(filter.tag()));
        }
        // An owner with few links is best read by the owner's index and sorted; one with many, by the order's own.
        if (byId || (owner != null && counts.all(tx, CountingScope.of(owner)) <= KeysetQuery.MAX_SIFTED)) {
            listing.by("link_owner", "owner_id = ?", owner);
        } else if (owner != null) {
            listing.sift("owner_id = ?", owner);
        }
        LinkState state = switch (order) {
            case NEWEST_FIRST, OLDEST_FIRST -> filter.state();
            case EXPIRING_FIRST -> LinkState.INACTIVE;
            case LAST_DELETED_FIRST -> LinkState.DELETED;
            case RELEASED -> LinkState.RELEASED;
        };
        if (order == Order.EXPIRING_FIRST) {
            listing.by("link_due", "state = ? AND exempt = FALSE", state)
                    .lowestFirst("since", link -> link.since.toEpochMilli());
        } else if (state != null && state.isLive()) {
            listing.by("link_state", "state = ? AND deleted_at IS NULL", state);
        } else if (state != null && byId && listing.hasIndex()) {
            listing.sift("state = ?", state);
        } else if (state != null) {
            // The index has these by when they were deleted.
            listing.by("link_state", "state = ?", state)
                    .highestFirst(
                            "deleted_at", link -> requireNonNull(link.deletedAt).toEpochMilli());
        }
        if (filter.domain() != null) {
            listing.sift("domain_id = ?", domains.idOf(filter.domain()));
        }
        if (filter.region() != null) {
            listing.sift("region = ?", new Region(filter.region()).name());
        }
        String text = Text.optionalLine("search", filter.text(), Target.MAX_LENGTH);
        if (text != null && (ofCode == null || filter.code() != null)) {
            listing.containing(text, "code", "url", "title");
        }
        if (order == Order.OLDEST_FIRST) {
            listing.oldestFirst();
        }
        return listing.page(tx, paging);
    }

    /** The totals of the last days, over the links that the caller may see. */
    public Totals totals(Caller caller, int days, ZoneId zone) {
        CountingScope scope = CountingScope.of(caller.may(Permission.READ_ALL_LINKS) ? null : caller.userId());
        LocalDate last = LocalDate.ofInstant(clock.instant(), zone);
        LocalDate first = last.minusDays(Math.clamp(days, 1, 366) - 1L);
        return database.read(tx -> new Totals(
                Arrays.stream(LinkState.values())
                        .collect(toMap(state -> state, state -> counts.inState(tx, state, scope))),
                counts.createdByDay(tx, scope, first, last, zone)));
    }

    /** The links that have held the code in the filter, or the one that is searched for; null if it names no code. */
    private @Nullable List<Long> linksOfCode(Tx tx, LinkFilter filter) {
        if (filter.code() != null) {
            return Code.parse(filter.code())
                    .map(code -> audit.linksOf(tx, code, null))
                    .orElse(List.of());
        }
        // A plain word is searched for everywhere, even if it is also some link's code.
        return Optional.ofNullable(filter.text())
                .flatMap(shortUrls::searchedFor)
                .map(pasted -> audit.linksOf(tx, pasted.code(), pasted.domainId()))
                .filter(ids -> !ids.isEmpty())
                .orElse(null);
    }

    static Refusal notFound(long id) {
        return Refusal.notFound("You have no link with the id " + id + ".");
    }
}
