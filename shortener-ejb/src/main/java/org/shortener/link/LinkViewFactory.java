package org.shortener.link;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import org.shortener.account.UserRepository;
import org.shortener.domain.DomainResolver;
import org.shortener.platform.Component;
import org.shortener.policy.PolicyRepository;
import org.shortener.policy.ReclamationPolicy;
import org.shortener.storage.Tx;
import org.shortener.target.BlockList;

/** Turns rows into what users see. */
@Component
class LinkViewFactory {
    private final DomainResolver domains;
    private final UserRepository users;
    private final PolicyRepository policies;
    private final Clock clock;
    private final BlockList blocks;

    @Inject
    LinkViewFactory(
            DomainResolver domains, UserRepository users, PolicyRepository policies, Clock clock, BlockList blocks) {
        this.blocks = blocks;
        this.domains = domains;
        this.users = users;
        this.policies = policies;
        this.clock = clock;
    }

    LinkView of(Tx tx, Link link) {
        ReclamationPolicy policy = policies.current(tx);
        Instant now = clock.instant();
        LinkLifeCycle life = link.life();
        return new LinkView(
                link.id,
                link.code,
                domains.shortUrl(link.address()),
                link.url,
                domains.name(link.domainId),
                link.region,
                link.ownerId == null ? null : users.nameOf(tx, link.ownerId),
                link.title,
                link.tags().names(),
                link.maxVisits,
                link.passwordHash != null,
                link.forwardQuery,
                link.gate(),
                link.gate().at(now, blocks.coversTarget(link.url)),
                link.pinned,
                link.createdAt,
                life.deletesAt(policy, now).orElse(null),
                link.visits,
                link.botVisits,
                link.importedVisits,
                link.lastVisitAt,
                link.deletion(),
                life.quarantineEndsAt(policy).orElse(null),
                life.keepsCode(),
                link.asks,
                link.lastAskAt);
    }
}
