package org.shortener.account;

import jakarta.inject.Inject;
import java.io.Serializable;
import java.time.Clock;
import java.util.Optional;
import org.shortener.access.Caller;
import org.shortener.access.Client;
import org.shortener.access.PasswordThrottle;
import org.shortener.audit.AuditLog;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.EventType;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.storage.Database;

/** Authenticates console users: checks passwords, with throttling, and says whether a session is still valid. */
@Component
public class SessionAuthenticator {
    /** What a session remembers of its user. It holds no role, so a change of role counts at once. */
    public record Ticket(long userId, int epoch) implements Serializable {}

    private final UserRepository users;
    private final Database database;
    private final UserDirectory directory;
    private final AuditLog audit;
    private final PasswordResets resets;
    private final PasswordThrottle throttle;

    @Inject
    SessionAuthenticator(
            Database database,
            UserDirectory directory,
            AuditLog audit,
            PasswordResets resets,
            Clock clock,
            UserRepository users) {
        this.users = users;
        this.resets = resets;
        this.database = database;
        this.directory = directory;
        this.audit = audit;
        throttle = new PasswordThrottle(clock);
    }

    /**
     * Signs in, with an audit event. A failure is audited only for a user who exists: a wrong name is often a
     * password.
     */
    public Ticket withPassword(String name, String password, Client client) {
        resets.apply();
        Optional<User> user = database.read(tx -> users.findByName(tx, name));
        boolean right = isRight(user, name, password, client);
        user.map(User::view)
                .ifPresent(who -> database.run(tx -> audit.note(
                        tx,
                        right ? EventType.SIGNED_IN : EventType.SIGN_IN_FAILED,
                        right ? ChangeCause.of(who.asCaller(null)) : ChangeCause.ANONYMOUS,
                        who.name())));
        return user.filter(found -> right)
                .map(found -> ticketOf(found.view()))
                .orElseThrow(() -> Refusal.unauthenticated("The name or the password is wrong."));
    }

    /** The caller of a session, unless the user has since been disabled or has a new password. */
    public Optional<Caller> resume(Ticket ticket) {
        return database.read(tx -> directory.byId(tx, ticket.userId()))
                .filter(user -> !user.disabled() && user.sessionEpoch() == ticket.epoch())
                .map(user -> user.asCaller(null));
    }

    static Ticket ticketOf(UserView user) {
        return new Ticket(user.id(), user.sessionEpoch());
    }

    boolean isRight(Optional<User> user, String name, String password, Client client) {
        String hash = user.filter(found -> !found.view().disabled())
                .map(User::passwordHash)
                .orElse(null);
        return throttle.verify(User.normalName(name), hash, password, client);
    }
}
