package org.shortener.account;

import jakarta.persistence.TypedQuery;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.storage.Tx;

/**
 * The table {@code api_key}. The keys that it returns are managed, so changes to them are written at the commit.
 */
@Component
class ApiKeyRepository {
    Optional<ApiKey> findById(Tx tx, long id) {
        return tx.find(ApiKey.class, id);
    }

    /** The key with this hash, even if it is revoked. */
    Optional<ApiKey> findByHash(Tx tx, String hash) {
        return tx.query(ApiKey.class, "SELECT k FROM ApiKey k WHERE k.hash = ?1", hash).getResultList().stream()
                .findFirst();
    }

    /** The user's keys that are not revoked. */
    List<ApiKey> findActive(Tx tx, long userId) {
        return tx.query(ApiKey.class, "SELECT k FROM ApiKey k WHERE k.userId = ?1 AND k.revokedAt IS NULL", userId)
                .getResultList();
    }

    /** One user's keys, or everybody's for null. Newest first. */
    List<ApiKey> findBelow(Tx tx, @Nullable Long userId, long id, int limit) {
        TypedQuery<ApiKey> query = userId == null
                ? tx.query(ApiKey.class, "SELECT k FROM ApiKey k WHERE k.id < ?1 ORDER BY k.id DESC", id)
                : tx.query(
                        ApiKey.class,
                        "SELECT k FROM ApiKey k WHERE k.userId = ?1 AND k.id < ?2 ORDER BY k.id DESC",
                        userId,
                        id);
        return query.setMaxResults(limit).getResultList();
    }

    void insert(Tx tx, ApiKey key) {
        tx.persist(key);
    }

    void updateLastUsed(Tx tx, long id, Instant at) {
        tx.executeJpql("UPDATE ApiKey k SET k.lastUsedAt = ?1 WHERE k.id = ?2", at, id);
    }
}
