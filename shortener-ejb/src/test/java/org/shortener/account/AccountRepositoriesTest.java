package org.shortener.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.shortener.access.Caller;
import org.shortener.access.Role;
import org.shortener.node.OnBothDatabases;
import org.shortener.storage.Database;
import org.shortener.storage.paging.CursorPage;
import org.shortener.storage.paging.PageRequest;

class AccountRepositoriesTest extends OnBothDatabases {
    @Test
    void changeToAnEntityLeavesTheColumnsThatOthersWrite() {
        Caller member = user("member", Role.MEMBER);
        long keyId =
                get(ApiKeyService.class).create(member, "script", null).key().id();
        get(Database.class).run(tx -> {
            User user = get(UserRepository.class).findById(tx, member.userId()).orElseThrow();
            ApiKey key = get(ApiKeyRepository.class).findById(tx, keyId).orElseThrow();
            tx.update("UPDATE account SET reset_hash = 'new' WHERE id = ?", user.id());
            get(ApiKeyRepository.class).updateLastUsed(tx, keyId, Instant.ofEpochMilli(5));
            user.changeRole(Role.AUDITOR);
            key.revoke(Instant.ofEpochMilli(7));
        });

        assertThat(db.query("SELECT reset_hash FROM account WHERE role = 'AUDITOR'"))
                .containsExactly("new");
        assertThat(db.number("SELECT last_used_at FROM api_key WHERE revoked_at = 7"))
                .isEqualTo(5);
    }

    @Test
    void pendingResetIsAppliedOnce() {
        db.execute("UPDATE account SET reset_hash = 'new'");
        get(PasswordResets.class).apply();
        get(PasswordResets.class).apply();

        assertThat(db.query("SELECT password_hash FROM account WHERE reset_hash IS NULL"))
                .containsExactly("new");
        assertThat(get(UserService.class).get(admin, "admin").sessionEpoch()).isEqualTo(1);
    }

    @Test
    void usersAndKeysArePagedNewestFirst() {
        Caller member = user("member", Role.MEMBER);
        ApiKeyService keys = get(ApiKeyService.class);
        keys.create(member, "script", null);

        CursorPage<UserView> first = get(UserService.class).list(admin, PageRequest.first(1));
        assertThat(first.items()).extracting(UserView::name).containsExactly("member");
        CursorPage<UserView> second = get(UserService.class).list(admin, new PageRequest(first.next(), 1));
        assertThat(second.items()).extracting(UserView::name).containsExactly("admin");
        assertThat(second.next()).isNull();
        assertThat(keys.list(admin, PageRequest.first(9)).items())
                .extracting(ApiKeyView::user)
                .containsExactly("member", "admin");
        assertThat(keys.list(member, PageRequest.first(9)).items())
                .extracting(ApiKeyView::user)
                .containsExactly("member");
    }
}
