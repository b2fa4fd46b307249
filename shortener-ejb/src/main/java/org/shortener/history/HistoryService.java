package org.shortener.history;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.account.UserDirectory;
import org.shortener.audit.AuditEvent;
import org.shortener.audit.AuditEventRepository;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.code.ShortAddress;
import org.shortener.domain.DomainResolver;
import org.shortener.domain.ShortUrlParser;
import org.shortener.link.RedirectConditions;
import org.shortener.link.option.LinkOptions;
import org.shortener.link.query.LinkQueryService;
import org.shortener.link.store.LinkRepository;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;
import org.shortener.storage.paging.CursorPage;
import org.shortener.storage.paging.PageRequest;
import org.shortener.target.BlockList;

/** The service that reads the audit trail. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class HistoryService {
    @Inject
    BlockList blocks;

    @Inject
    UserDirectory users;

    @Inject
    Database database;

    @Inject
    AuditEventRepository audit;

    @Inject
    LinkRepository linkRows;

    @Inject
    DomainResolver domains;

    @Inject
    ShortUrlParser shortUrls;

    @Inject
    LinkQueryService links;

    @Inject
    Clock clock;

    /** Newest first. The events of one code or link come in the code's own order, whatever the nodes' clocks said. */
    public CursorPage<EventView> list(Caller caller, EventFilter filter, PageRequest paging) {
        caller.require(Permission.READ_AUDIT);
        return page(filter, paging);
    }

    /** A link's own events, which its owner may read too. They show nothing of the code's earlier link. */
    public CursorPage<EventView> ofLink(Caller caller, long linkId, PageRequest paging) {
        links.get(caller, linkId);
        CursorPage<EventView> events = page(EventFilter.ofLink(linkId), paging);
        if (!caller.may(Permission.READ_AUDIT)) {
            events.items().stream()
                    .filter(event -> event.type() == EventType.REASSIGNED)
                    .forEach(event -> event.before().with("url", null).with("linkId", null));
        }
        return events;
    }

    /** Where the code led at an instant, or now; across all the links that have held it. */
    public CodeResolution resolve(Caller caller, String code, @Nullable String domain, @Nullable Instant at) {
        caller.require(Permission.READ_AUDIT);
        Instant time = at == null ? clock.instant() : at;
        return shortUrls
                .addressOf(code, domain)
                .flatMap(address -> database.read(tx -> resolve(tx, address, time)))
                .orElseThrow(() -> Refusal.notFound("No link had the code " + Text.quote(code) + " at " + time + "."));
    }

    private Optional<CodeResolution> resolve(Tx tx, ShortAddress address, Instant time) {
        return audit.holderAt(tx, address, time).map(linkId -> {
            FieldValues then = AuditEvent.replay(audit.ofLinks(tx, List.of(linkId)).stream()
                    .takeWhile(event -> !event.at().isAfter(time))
                    .toList());
            String domain = domains.name(address.domainId());
            return new CodeResolution(
                    address.code(),
                    domain,
                    time,
                    linkId,
                    RedirectConditions.of(then).outcomeAt(time, blocks.coveredTarget(tx, then.text("url"), time)),
                    then.text("url"));
        });
    }

    private CursorPage<EventView> page(EventFilter filter, PageRequest paging) {
        Optional<ShortUrlParser.PastedCode> pasted =
                Optional.ofNullable(filter.code()).flatMap(shortUrls::parse);
        // What cannot be a code becomes one that no event has.
        String code = filter.code() == null
                ? null
                : pasted.map(found -> found.code().text()).orElse("");
        List<Long> domainIds = Stream.concat(
                        Stream.ofNullable(filter.domain()).map(domains::idOf),
                        pasted.map(ShortUrlParser.PastedCode::domainId).stream())
                .toList();
        return database.read(tx -> {
            AuditEventRepository.LinkKey link = Optional.ofNullable(filter.linkId())
                    .flatMap(id -> linkRows.find(tx, id))
                    .map(found -> new AuditEventRepository.LinkKey(found.id(), found.address()))
                    .orElse(null);
            if (link == null && filter.linkId() != null) {
                return CursorPage.empty();
            }
            CursorPage<AuditEvent> events = audit.list(
                    tx,
                    new AuditEventRepository.Criteria(
                            code,
                            domainIds,
                            link,
                            filter.runId(),
                            filter.type(),
                            filter.actor(),
                            filter.from(),
                            filter.to()),
                    paging);
            Map<Long, List<AuditEvent>> earlier = audit
                    .ofLinks(
                            tx,
                            events.items().stream()
                                    .flatMap(event -> earlierLink(event).stream())
                                    .toList())
                    .stream()
                    .collect(groupingBy(event -> requireNonNull(event.linkId())));
            return events.map(event -> view(tx, event, earlier));
        });
    }

    private static Optional<Long> earlierLink(AuditEvent event) {
        return event.type() == EventType.REASSIGNED
                ? Optional.ofNullable(event.before().text("linkId")).map(Long::valueOf)
                : Optional.empty();
    }

    private EventView view(Tx tx, AuditEvent event, Map<Long, List<AuditEvent>> earlier) {
        FieldValues before = event.before();
        earlierLink(event)
                .ifPresent(id -> before.with(
                        "url",
                        AuditEvent.replay(earlier.getOrDefault(id, List.of())).text("url")));
        FieldValues after = event.after();
        Stream.of(before, after)
                .forEach(fields -> fields.rename("ownerId", "owner", id -> users.nameOf(tx, Long.parseLong(id))));
        Stream.of(before, after).forEach(LinkOptions::showDefaults);
        ShortAddress address = event.address();
        ChangeCause cause = event.cause();
        return new EventView(
                event.id(),
                event.at(),
                event.type(),
                cause.actor(),
                cause.keyName(),
                cause.runId(),
                cause.reason(),
                event.subject(),
                address == null ? null : address.code(),
                address == null ? null : domains.name(address.domainId()),
                event.linkId(),
                event.seq(),
                before,
                after);
    }
}
