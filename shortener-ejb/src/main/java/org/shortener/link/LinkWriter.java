package org.shortener.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.AuditLog;
import org.shortener.audit.Cause;
import org.shortener.audit.EventType;
import org.shortener.audit.Facts;
import org.shortener.code.Address;
import org.shortener.code.Registry;
import org.shortener.id.Ids;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.policy.PolicyStore;
import org.shortener.pool.CodeSupply;
import org.shortener.pool.Offer;
import org.shortener.pool.RegionConfig;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Tx;

/** Claims codes for drafts, and writes their links and first events, all in the caller's transaction. */
@Component
class LinkWriter {
    /** At most half of the codes of a length are taken, so a draft that loses this often has met a fault. */
    private static final int MAX_ROUNDS = 64;

    private final Registry registry;
    private final CodeSupply supply;
    private final PolicyStore policy;
    private final AuditLog audit;
    private final ChangeFeed feed;
    private final LinkCounts counts;
    private final LinkViews views;
    private final Ids ids;

    /** One draft on its way to a code. */
    private static final class Attempt {
        final Draft draft;
        final long id;

        @Nullable
        Creation result;

        Attempt(Draft draft, long id) {
            this.draft = draft;
            this.id = id;
        }

        Registry.Claim claim(String code, boolean reuse) {
            return new Registry.Claim(new Address(draft.domainId(), code), id, reuse);
        }
    }

    private record Source(RegionConfig region, long domainId) {}

    @Inject
    LinkWriter(
            Registry registry,
            CodeSupply supply,
            PolicyStore policy,
            AuditLog audit,
            ChangeFeed feed,
            LinkCounts counts,
            LinkViews views,
            Ids ids) {
        this.registry = registry;
        this.supply = supply;
        this.policy = policy;
        this.audit = audit;
        this.feed = feed;
        this.counts = counts;
        this.views = views;
        this.ids = ids;
    }

    /** Returns a result for each draft, in their order. */
    List<Creation> write(Tx tx, List<Draft> drafts) {
        List<Attempt> attempts =
                drafts.stream().map(draft -> new Attempt(draft, ids.next())).toList();
        writeCustom(
                tx,
                attempts.stream()
                        .filter(attempt -> attempt.draft.code() != null)
                        .toList());
        for (int round = 0; round < MAX_ROUNDS; round++) {
            List<Attempt> open =
                    attempts.stream().filter(attempt -> attempt.result == null).toList();
            if (open.isEmpty()) {
                return attempts.stream()
                        .map(attempt -> requireNonNull(attempt.result))
                        .toList();
            }
            open.stream()
                    .collect(groupingBy(attempt -> new Source(attempt.draft.region(), attempt.draft.domainId())))
                    .forEach((source, group) -> writeGenerated(tx, source, group));
        }
        throw new IllegalStateException("No free code was found in " + MAX_ROUNDS + " tries");
    }

    private void writeCustom(Tx tx, List<Attempt> attempts) {
        boolean reuse = !policy.current(tx).paused();
        List<Registry.Claim> claims = attempts.stream()
                .map(attempt ->
                        attempt.claim(requireNonNull(attempt.draft.code()).text(), reuse))
                .toList();
        supply.withdraw(tx, settle(tx, attempts, claims));
        attempts.stream()
                .filter(attempt -> attempt.result == null)
                .forEach(attempt -> attempt.result = new Creation.Refused(Refusal.conflict(
                        "code-taken",
                        "The code " + attempt.draft.code() + " is taken, or was until recently. Choose another.")));
    }

    private void writeGenerated(Tx tx, Source source, List<Attempt> attempts) {
        List<Offer> offers = supply.offer(tx, source.region(), source.domainId(), attempts.size());
        settle(
                tx,
                attempts,
                IntStream.range(0, attempts.size())
                        .mapToObj(i -> attempts.get(i)
                                .claim(offers.get(i).code(), offers.get(i).released()))
                        .toList());
    }

    /** Makes each attempt's claim, writes the links of those that win, and returns what they won. */
    private List<Address> settle(Tx tx, List<Attempt> attempts, List<Registry.Claim> claims) {
        Map<Long, Registry.Won> winners = registry.claim(tx, claims);
        List<Address> won = new ArrayList<>();
        for (int i = 0; i < attempts.size(); i++) {
            Attempt attempt = attempts.get(i);
            Registry.Won win = winners.get(attempt.id);
            if (win != null) {
                Link link = new Link(
                        attempt.id, attempt.draft, claims.get(i).address().code());
                attempt.result = new Creation.Made(store(tx, link, win, attempt.draft.cause()));
                won.add(link.address());
            }
        }
        return won;
    }

    private LinkView store(Tx tx, Link link, Registry.Won win, Cause cause) {
        tx.persist(link);
        counts.created(tx, link);
        Facts before = new Facts();
        if (win.earlierLinkId() != null) {
            // The earlier link's id and not its target, so that erasing that link leaves nothing behind here.
            before.with("linkId", win.earlierLinkId().toString());
            feed.announce(tx, ChangeFeed.Topic.CODES, link.address().key());
        }
        audit.linkChanged(
                tx,
                before.isEmpty() ? EventType.CREATED : EventType.REASSIGNED,
                cause,
                link.id,
                link.address(),
                win.seq(),
                before,
                link.facts().unlike(new Facts()));
        return views.of(tx, link);
    }
}
