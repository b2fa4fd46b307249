package org.shortener.account;

import jakarta.inject.Inject;
import java.util.Optional;
import org.shortener.platform.Component;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.InvalidatingCache;
import org.shortener.storage.Tx;

/** Finds users by id or by name. */
@Component
public class UserRepository {
    private final InvalidatingCache<UserView> users;

    @Inject
    UserRepository(ChangeFeed feed) {
        users = new InvalidatingCache<>(feed, ChangeFeed.Topic.ACCOUNTS, 10_000);
    }

    public Optional<UserView> byId(Tx tx, long id) {
        return users.get(String.valueOf(id), () -> load(tx, id).map(User::view));
    }

    public Optional<UserView> byName(Tx tx, String name) {
        return load(tx, name).map(User::view);
    }

    /** The name of a user whom some row refers to, and who therefore exists. */
    public String nameOf(Tx tx, long id) {
        return byId(tx, id).orElseThrow().name();
    }

    static Optional<User> load(Tx tx, long id) {
        return tx.entity(User.class, "SELECT * FROM account WHERE id = ?", id);
    }

    static Optional<User> load(Tx tx, String name) {
        return tx.entity(User.class, "SELECT * FROM account WHERE name = ?", User.normalName(name));
    }
}
