package org.shortener.link;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.account.UserRepository;
import org.shortener.audit.ChangeCause;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.policy.PolicyRepository;
import org.shortener.storage.Database;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;
import org.shortener.target.TargetValidator;

/** The service that changes links. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class LinkEditService {
    private static final int LINKS_PER_TRANSACTION = 500;

    @Inject
    UserRepository users;

    @Inject
    ScopeResolver scopes;

    @Inject
    Database database;

    @Inject
    LinkEditor editor;

    @Inject
    LinkViewFactory views;

    @Inject
    LinkQueryService links;

    @Inject
    TargetValidator targets;

    @Inject
    PolicyRepository policy;

    public LinkView edit(Caller caller, long id, LinkEdit edit) {
        caller.require(Permission.CHANGE_OWN_LINKS);
        String owner = edit.owner;
        ValidatedEdit revision = ValidatedEdit.of(
                edit, targets, owner == null ? null : database.read(tx -> scopes.newOwner(tx, caller, owner)));
        return change(caller, id, (tx, link) -> link.edit(ChangeCause.of(caller), revision));
    }

    /** The link, for a QR code that may be printed: it is pinned first, if it is live and the caller may change it. */
    public LinkView pinForPrinting(Caller caller, long id) {
        LinkView link = links.get(caller, id);
        boolean mayChange = caller.may(Permission.CHANGE_ALL_LINKS)
                || (caller.may(Permission.CHANGE_OWN_LINKS) && caller.name().equals(link.owner()));
        if (link.pinned() || !link.state().isLive() || !mayChange) {
            return link;
        }
        ValidatedEdit pin = ValidatedEdit.of(new LinkEdit().pinned(true), targets, null);
        return change(
                caller,
                id,
                (tx, locked) -> locked.edit(ChangeCause.of(caller).because("Its QR code was downloaded"), pin));
    }

    /** The soft delete: the link answers with the expired page, and can be restored. */
    public LinkView delete(Caller caller, long id, @Nullable String reason) {
        return change(
                caller, id, (tx, link) -> link.delete(ChangeCause.of(caller).because(reason)));
    }

    public LinkView restore(Caller caller, long id, @Nullable String reason) {
        return change(
                caller, id, (tx, link) -> link.restore(ChangeCause.of(caller).because(reason)));
    }

    public LinkView release(Caller caller, long id, @Nullable String reason, boolean force) {
        ChangeCause cause = adminCause(caller, reason);
        return change(caller, id, (tx, link) -> link.release(cause, policy.stored(tx), force));
    }

    public LinkView setBlocked(Caller caller, long id, boolean blocked, @Nullable String reason) {
        ChangeCause cause = adminCause(caller, reason);
        return change(caller, id, (tx, link) -> link.setBlocked(cause, blocked));
    }

    /**
     * Blocks or unblocks every link that the user could use or restore, a few hundred to a transaction, and returns how many
     * that changed. If it breaks off, asking again does the rest.
     */
    public long setAllBlocked(Caller caller, String user, boolean blocked, @Nullable String reason) {
        ChangeCause cause = adminCause(caller, reason);
        long owner = database.read(tx -> users.byName(tx, user))
                .orElseThrow(() -> Refusal.notFound("There is no user named " + Text.quote(user) + "."))
                .id();
        return changeAll(
                (tx, after) -> tx.list(
                        RowMapper.LONG,
                        "SELECT id FROM link" + tx.dialect().using("link_owner")
                                + " WHERE owner_id = ? AND id > ? ORDER BY id LIMIT " + LINKS_PER_TRANSACTION,
                        owner,
                        after),
                locked -> {
                    Link link = locked.link();
                    boolean due = link.blocked != blocked
                            && Objects.equals(link.ownerId, owner)
                            && locked.hasItsCode()
                            && !link.isErased();
                    if (due) {
                        locked.setBlocked(cause, blocked);
                    }
                    return due;
                });
    }

    /** Renames a tag, or takes it off for null, on every link that the caller may change. Returns on how many. */
    public long replaceTag(Caller caller, String tag, @Nullable String replacement) {
        caller.require(Permission.CHANGE_OWN_LINKS);
        String old = Tags.name(tag);
        List<String> added = replacement == null ? List.of() : List.of(Tags.name(replacement));
        Long owner = caller.may(Permission.CHANGE_ALL_LINKS) ? null : caller.userId();
        return changeAll((tx, after) -> TagRepository.links(tx, owner, old, after, LINKS_PER_TRANSACTION), locked -> {
            boolean due =
                    locked.link().tags().names().contains(old) && (owner == null || caller.is(locked.link().ownerId));
            if (due) {
                locked.retag(
                        ChangeCause.of(caller),
                        tags -> Tags.of(
                                Stream.concat(tags.names().stream().filter(name -> !name.equals(old)), added.stream())
                                        .toList()));
            }
            return due;
        });
    }

    public LinkView erase(Caller caller, long id, @Nullable String reason) {
        ChangeCause cause = adminCause(caller, reason);
        LinkView erased = change(caller, id, (tx, link) -> link.erase(cause));
        database.forgetOldPages();
        return erased;
    }

    private LinkView change(Caller caller, long id, BiConsumer<Tx, LockedLink> action) {
        caller.require(Permission.CHANGE_OWN_LINKS);
        return database.write(tx -> editor
                .change(tx, List.of(id), link -> {
                    if (!caller.is(link.link().ownerId) && !caller.may(Permission.CHANGE_ALL_LINKS)) {
                        throw LinkQueryService.notFound(id);
                    }
                    action.accept(tx, link);
                    return views.of(tx, link.link());
                })
                .stream()
                .findFirst()
                .orElseThrow(() -> LinkQueryService.notFound(id)));
    }

    /** Goes through the links that {@code idsAfter} gives, and counts those for which the action says that it changed them. */
    private long changeAll(BiFunction<Tx, Long, List<Long>> idsAfter, Function<LockedLink, Boolean> action) {
        long changed = 0;
        for (long last = 0; ; ) {
            long after = last;
            List<Long> ids = database.read(tx -> idsAfter.apply(tx, after));
            if (ids.isEmpty()) {
                return changed;
            }
            changed += Collections.frequency(database.write(tx -> editor.change(tx, ids, action)), true);
            last = ids.getLast();
        }
    }

    private static ChangeCause adminCause(Caller caller, @Nullable String reason) {
        caller.require(Permission.CHANGE_ALL_LINKS);
        return ChangeCause.of(caller).because(Text.line("reason", reason, ChangeCause.MAX_REASON));
    }
}
