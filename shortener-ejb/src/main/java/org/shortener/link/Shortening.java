package org.shortener.link;

import static java.util.Objects.requireNonNullElse;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Client;
import org.shortener.access.Permission;
import org.shortener.audit.Cause;
import org.shortener.code.Code;
import org.shortener.code.Region;
import org.shortener.domain.Domains;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.pool.RegionStore;
import org.shortener.storage.Database;
import org.shortener.target.Target;
import org.shortener.target.Targets;

/** The service that makes links. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class Shortening {
    public static final int MAX_BULK = 1000;

    @Inject
    Database database;

    @Inject
    LinkCreator creator;

    @Inject
    Targets targets;

    @Inject
    Domains domains;

    @Inject
    RegionStore regions;

    @Inject
    Anonymous anonymous;

    public LinkView shorten(Caller caller, LinkRequest request) {
        return shortenAll(caller, List.of(() -> request)).getFirst().orThrow();
    }

    /**
     * Makes the links that can be made, in one transaction, and returns a result for each request in their order. A
     * request that cannot even be read says so with a refusal, which becomes its result.
     */
    public List<Creation> shortenAll(Caller caller, List<Supplier<LinkRequest>> requests) {
        caller.require(Permission.CHANGE_OWN_LINKS);
        checkBulkSize(requests.size());
        List<Draft> drafts = new ArrayList<>();
        Map<Integer, Creation> refused = new HashMap<>();
        for (int i = 0; i < requests.size(); i++) {
            try {
                drafts.add(judge(requests.get(i).get(), caller.userId(), Cause.of(caller)));
            } catch (Refusal e) {
                if (e.kind() == Refusal.Kind.UNAVAILABLE) {
                    throw e;
                }
                refused.put(i, new Creation.Refused(e));
            }
        }
        Iterator<Creation> made = creator.create(drafts).iterator();
        return IntStream.range(0, requests.size())
                .mapToObj(i -> Objects.requireNonNullElseGet(refused.get(i), made::next))
                .toList();
    }

    public boolean allowsAnonymous(Client client) {
        return anonymous.allows(client);
    }

    public LinkView shortenAnonymously(Client client, LinkRequest request) {
        anonymous.admit(client, request);
        return creator.create(List.of(judge(request, null, Cause.ANONYMOUS)))
                .getFirst()
                .orThrow();
    }

    private Draft judge(LinkRequest request, @Nullable Long ownerId, Cause cause) {
        Target target = targets.judge(request.url());
        Code code = request.code() == null ? null : Code.custom(request.code());
        Region region = request.region() == null ? regions.home() : new Region(request.region());
        return new Draft(
                target,
                code,
                domains.idOf(request.domain()),
                database.read(tx -> regions.find(tx, region))
                        .orElseThrow(() -> Refusal.invalid("unknown-region", "There is no region " + region + ".")),
                ownerId,
                Text.optionalLine("title", request.title(), Link.MAX_TITLE),
                requireNonNullElse(request.pinned(), code != null),
                request.startsAt(),
                request.expiresAt(),
                cause);
    }

    private static void checkBulkSize(int size) {
        if (size > MAX_BULK) {
            throw Refusal.tooLarge(
                    "One request may make 1,000 links, and this has " + Text.number(size) + ". Split it.");
        }
    }
}
