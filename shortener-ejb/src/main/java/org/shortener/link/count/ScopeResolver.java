package org.shortener.link.count;

import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.account.UserDirectory;
import org.shortener.account.UserView;
import org.shortener.domain.DomainResolver;
import org.shortener.error.ErrorCode;
import org.shortener.link.CountingScope;
import org.shortener.link.LinkAccess;
import org.shortener.link.Tags;
import org.shortener.platform.Component;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.storage.Tx;

/** Works out whose links a caller is asking about, and refuses those that the caller may not see. */
@Component
public class ScopeResolver {
    private final LinkAccess access;
    private final UserDirectory users;
    private final DomainResolver domains;

    @Inject
    ScopeResolver(LinkAccess access, UserDirectory users, DomainResolver domains) {
        this.access = access;
        this.users = users;
        this.domains = domains;
    }

    /** Each of the three may be left out. With no owner it is all that the caller may see. */
    public CountingScope of(
            Tx tx, Caller caller, @Nullable String owner, @Nullable String domain, @Nullable String tag) {
        return new CountingScope(
                ownerOf(tx, caller, owner),
                domain == null ? null : domains.idOf(domain),
                tag == null ? null : Tags.name(tag));
    }

    /** Null for everybody. A name that is nobody's gives an id that is nobody's. */
    public @Nullable Long ownerOf(Tx tx, Caller caller, @Nullable String name) {
        if (name == null) {
            return access.readableOwner(caller);
        }
        long id = users.byName(tx, name).map(UserView::id).orElse(1L);
        access.requireReaderOf(caller, id);
        return id;
    }

    /** The user who is to own links. Only an admin gives links to somebody else. */
    public long newOwner(Tx tx, Caller caller, String name) {
        Optional<UserView> user = users.byName(tx, name);
        access.requireMayGiveTo(caller, user.map(UserView::id).orElse(null));
        return user.filter(found -> !found.disabled())
                .orElseThrow(() -> new Refusal(
                        ErrorCode.UNKNOWN_OWNER, "There is no enabled user named " + Text.quote(name) + "."))
                .id();
    }
}
