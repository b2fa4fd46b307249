package org.shortener.account;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Client;
import org.shortener.access.Permission;
import org.shortener.access.Role;
import org.shortener.audit.Cause;
import org.shortener.password.Passwords;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.settings.Limits;
import org.shortener.storage.Database;
import org.shortener.storage.Listing;
import org.shortener.storage.Paging;
import org.shortener.storage.Slice;
import org.shortener.storage.Tx;

/** The service for users. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class Users {
    @Inject
    Database database;

    @Inject
    AccountEditor editor;

    @Inject
    SignIn signIn;

    public UserView create(Caller caller, String name, String password, Role role) {
        caller.require(Permission.MANAGE_ACCOUNTS);
        String newName = User.newName(name);
        String hash = hash(password);
        return editor.change(tx -> {
            if (Directory.load(tx, newName).isPresent()) {
                throw Refusal.conflict("name-taken", "There is already a user named " + newName + ".");
            }
            return editor.addUser(tx, Cause.of(caller), newName, role, hash).view();
        });
    }

    public Slice<UserView> list(Caller caller, Paging paging) {
        caller.require(Permission.READ_ACCOUNTS);
        return database.read(tx ->
                new Listing<>(User.class, "account", User::id).page(tx, paging).map(User::view));
    }

    public UserView get(Caller caller, String name) {
        if (!caller.name().equals(User.normalName(name))) {
            caller.require(Permission.READ_ACCOUNTS);
        }
        return database.read(tx -> find(tx, name).view());
    }

    /** Changes what is not null. */
    public UserView edit(
            Caller caller, String name, @Nullable Role role, @Nullable Boolean disabled, @Nullable String password) {
        caller.require(Permission.MANAGE_ACCOUNTS);
        String hash = password == null ? null : hash(password);
        return editor.change(tx -> editor.editUser(tx, Cause.of(caller), find(tx, name), role, disabled, hash));
    }

    /** Ends all of the caller's sessions, and returns the ticket with which the present one goes on. */
    public SignIn.Ticket changeOwnPassword(Caller caller, String current, String replacement, Client client) {
        String hash = hash(replacement);
        if (!signIn.isRight(database.read(tx -> Directory.load(tx, caller.userId())), caller.name(), current, client)) {
            throw Refusal.invalid("wrong-password", "Your current password is not the one you typed.");
        }
        return SignIn.ticketOf(
                editor.change(tx -> editor.editUser(tx, Cause.of(caller), find(tx, caller.name()), null, null, hash)));
    }

    static User find(Tx tx, String name) {
        return Directory.load(tx, name)
                .orElseThrow(() -> Refusal.notFound("There is no user named " + Text.quote(name) + "."));
    }

    private static String hash(String password) {
        if (password.length() < Limits.MIN_PASSWORD || password.length() > Limits.MAX_PASSWORD) {
            throw Refusal.invalid(
                    "invalid-password",
                    "A password has " + Limits.MIN_PASSWORD + " to " + Limits.MAX_PASSWORD + " characters.");
        }
        return Passwords.hash(password);
    }
}
