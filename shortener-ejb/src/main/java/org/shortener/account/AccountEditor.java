package org.shortener.account;

import org.shortener.platform.ErrorCode;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Role;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.audit.FieldValues;
import org.shortener.id.IdGenerator;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;

/** Makes each change to a user or a key, with its event. These changes are rare, so they run one at a time. */
@Component
class AccountEditor {
    private final Database database;
    private final ChangeFeed feed;
    private final AuditLog audit;
    private final IdGenerator ids;
    private final Clock clock;

    @Inject
    AccountEditor(Database database, ChangeFeed feed, AuditLog audit, IdGenerator ids, Clock clock) {
        this.database = database;
        this.feed = feed;
        this.audit = audit;
        this.ids = ids;
        this.clock = clock;
    }

    <T> T change(Function<Tx, T> work) {
        return database.write(tx -> {
            feed.announceFirst(tx, ChangeFeed.Topic.ACCOUNTS);
            return work.apply(tx);
        });
    }

    User addUser(Tx tx, ChangeCause cause, String name, Role role, @Nullable String passwordHash) {
        User user = new User(ids.next(), name, role, passwordHash);
        tx.persist(user);
        audit.changed(tx, EventType.USER_CREATED, cause, name, new FieldValues(), user.facts());
        return user;
    }

    /** Changes what is not null. Disabling a user revokes their keys, and a new password ends their sessions. */
    UserView editUser(
            Tx tx,
            ChangeCause cause,
            User user,
            @Nullable Role role,
            @Nullable Boolean disabled,
            @Nullable String passwordHash) {
        FieldValues before = user.facts();
        boolean wasAdmin = user.view().isWorkingAdmin();
        Optional.ofNullable(role).ifPresent(user::changeRole);
        Optional.ofNullable(disabled).ifPresent(user::setDisabled);
        Optional.ofNullable(passwordHash).ifPresent(user::changePassword);
        UserView view = user.view();
        if (wasAdmin && !view.isWorkingAdmin() && !hasOtherAdmin(tx, user)) {
            throw new Refusal(ErrorCode.LAST_ADMIN, view.name() + " is the last admin. Make somebody else an admin first.");
        }
        FieldValues after = user.facts().with("passwordChanged", passwordHash != null);
        audit.changed(tx, EventType.USER_CHANGED, cause, view.name(), before, after);
        if (view.disabled()) {
            workingKeys(tx, user.id())
                    .forEach(key -> revoke(tx, cause.because("The user was disabled"), key, view.name()));
        }
        return view;
    }

    ApiKey addKey(Tx tx, ChangeCause cause, UserView user, String name, String secret, boolean fromSettings) {
        ApiKey key = new ApiKey(ids.next(), user.id(), name, secret, fromSettings);
        tx.persist(key);
        audit.changed(tx, EventType.KEY_CREATED, cause, user.name(), new FieldValues(), key.facts(user.name()));
        return key;
    }

    void revoke(Tx tx, ChangeCause cause, ApiKey key, String user) {
        if (!key.isRevoked()) {
            FieldValues before = key.facts(user);
            key.revoke(clock.instant());
            audit.changed(tx, EventType.KEY_REVOKED, cause, user + ": " + key.name(), before, key.facts(user));
        }
    }

    List<ApiKey> workingKeys(Tx tx, long userId) {
        return tx.entities(ApiKey.class, "SELECT * FROM api_key WHERE account_id = ? AND revoked_at IS NULL", userId);
    }

    private static boolean hasOtherAdmin(Tx tx, User user) {
        return tx.number(
                        "SELECT COUNT(*) FROM account WHERE role = ? AND NOT disabled AND id <> ?",
                        Role.ADMIN,
                        user.id())
                > 0;
    }
}
