package org.shortener.policy;

import jakarta.inject.Inject;
import java.util.Optional;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;
import org.shortener.storage.cache.ChangeFeed;
import org.shortener.storage.cache.InvalidatingCache;

/** Gives the reclamation policy to other features, from memory or from the database. */
@Component
public class PolicyCache {
    private final PolicyRepository repository;
    private final InvalidatingCache<ReclamationPolicy> cache;

    @Inject
    PolicyCache(PolicyRepository repository, ChangeFeed feed) {
        this.repository = repository;
        cache = new InvalidatingCache<>(feed, ChangeFeed.Topic.POLICY, 1);
    }

    /** The cached policy, which is at most two seconds old. */
    public ReclamationPolicy current(Tx tx) {
        return cache.get("", () -> Optional.of(stored(tx))).orElseThrow();
    }

    /** The policy as it is committed now, for a decision that cannot be undone. */
    public ReclamationPolicy stored(Tx tx) {
        return repository.find(tx);
    }
}
