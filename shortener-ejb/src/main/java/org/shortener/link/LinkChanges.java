package org.shortener.link;

import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.access.Permission;
import org.shortener.audit.Cause;
import org.shortener.platform.Patch;
import org.shortener.platform.Text;
import org.shortener.policy.PolicyStore;
import org.shortener.storage.Database;
import org.shortener.storage.Tx;
import org.shortener.target.Target;
import org.shortener.target.Targets;

/** The service that changes links. */
@Stateless
@TransactionManagement(TransactionManagementType.BEAN)
public class LinkChanges {
    @Inject
    Database database;

    @Inject
    LinkEditor editor;

    @Inject
    LinkViews views;

    @Inject
    Targets targets;

    @Inject
    PolicyStore policy;

    public LinkView edit(Caller caller, long id, LinkEdit edit) {
        caller.require(Permission.CHANGE_OWN_LINKS);
        Target target = edit.url() == null ? null : targets.judge(edit.url());
        Patch<String> title = new Patch<>(
                edit.title().given(), Text.optionalLine("title", edit.title().value(), Link.MAX_TITLE));
        return change(caller, id, (tx, link) -> link.edit(Cause.of(caller), edit, target, title));
    }

    /** The soft delete: the link answers with the expired page, and can be restored. */
    public LinkView delete(Caller caller, long id, @Nullable String reason) {
        return change(caller, id, (tx, link) -> link.delete(Cause.of(caller).because(reason)));
    }

    public LinkView restore(Caller caller, long id, @Nullable String reason) {
        return change(caller, id, (tx, link) -> link.restore(Cause.of(caller).because(reason)));
    }

    public LinkView release(Caller caller, long id, @Nullable String reason, boolean force) {
        Cause cause = adminCause(caller, reason);
        return change(caller, id, (tx, link) -> link.release(cause, policy.stored(tx), force));
    }

    public LinkView setBlocked(Caller caller, long id, boolean blocked, @Nullable String reason) {
        Cause cause = adminCause(caller, reason);
        return change(caller, id, (tx, link) -> link.setBlocked(cause, blocked));
    }

    public LinkView erase(Caller caller, long id, @Nullable String reason) {
        Cause cause = adminCause(caller, reason);
        LinkView erased = change(caller, id, (tx, link) -> link.erase(cause));
        database.forgetOldPages();
        return erased;
    }

    private LinkView change(Caller caller, long id, BiConsumer<Tx, LockedLink> action) {
        caller.require(Permission.CHANGE_OWN_LINKS);
        return database.write(tx -> editor
                .change(tx, List.of(id), link -> {
                    if (!caller.is(link.link().ownerId) && !caller.may(Permission.CHANGE_ALL_LINKS)) {
                        throw Links.notFound(id);
                    }
                    action.accept(tx, link);
                    return views.of(tx, link.link());
                })
                .stream()
                .findFirst()
                .orElseThrow(() -> Links.notFound(id)));
    }

    private static Cause adminCause(Caller caller, @Nullable String reason) {
        caller.require(Permission.CHANGE_ALL_LINKS);
        return Cause.of(caller).because(Text.line("reason", reason, Cause.MAX_REASON));
    }
}
