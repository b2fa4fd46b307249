package org.shortener.account;

import jakarta.inject.Inject;
import java.util.Optional;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.Tx;
import org.shortener.storage.cache.ChangeFeed;
import org.shortener.storage.cache.InvalidatingCache;

/** Looks users up for other features: by id from a cache, or by name. */
@Component
public class UserDirectory {
    private final UserRepository users;
    private final InvalidatingCache<UserView> cache;

    @Inject
    UserDirectory(UserRepository users, ChangeFeed feed) {
        this.users = users;
        cache = new InvalidatingCache<>(feed, ChangeFeed.Topic.ACCOUNTS, 10_000);
    }

    public Optional<UserView> byId(Tx tx, long id) {
        return cache.get(String.valueOf(id), () -> users.findById(tx, id).map(User::view));
    }

    public Optional<UserView> byName(Tx tx, String name) {
        return users.findByName(tx, name).map(User::view);
    }

    /** The name of a user whom some row refers to, and who therefore exists. */
    public String nameOf(Tx tx, long id) {
        return byId(tx, id).orElseThrow().name();
    }

    /** The managed user with this name, for a request that names one. */
    User require(Tx tx, String name) {
        return users.findByName(tx, name)
                .orElseThrow(() -> Refusal.notFound("There is no user named " + Text.quote(name) + "."));
    }
}
