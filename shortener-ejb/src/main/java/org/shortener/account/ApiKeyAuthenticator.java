package org.shortener.account;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.platform.Component;
import org.shortener.platform.RateLimit;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;
import org.shortener.settings.Setting;
import org.shortener.settings.Settings;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.InvalidatingCache;
import org.shortener.storage.Tx;

/** Tells whose an API key is. Known keys are kept in memory, so a request costs one hash and no read. */
@Component
public class ApiKeyAuthenticator {
    private record Known(long keyId, Caller caller) {}

    private final Database database;
    private final UserRepository directory;
    private final Clock clock;
    private final @Nullable RateLimit limit;
    private final InvalidatingCache<Known> known;
    private final Map<Long, Instant> uses = new ConcurrentHashMap<>();

    @Inject
    ApiKeyAuthenticator(Database database, UserRepository directory, ChangeFeed feed, Clock clock, Settings settings) {
        this.database = database;
        this.directory = directory;
        this.clock = clock;
        limit = settings.given(Setting.KEY_REQUESTS_PER_MINUTE)
                .map(requests -> new RateLimit(
                        requests,
                        Duration.ofMinutes(1),
                        clock,
                        "This API key may make " + Text.number(requests) + " requests a minute."))
                .orElse(null);
        known = new InvalidatingCache<>(feed, ChangeFeed.Topic.ACCOUNTS, 10_000);
    }

    public Caller callerOf(String secret) {
        String hash = ApiKey.hashOf(secret);
        Known key = known.get(hash, () -> database.read(tx -> load(tx, hash)))
                .orElseThrow(() -> Refusal.unauthenticated("This API key is not known, or has been revoked."));
        if (limit != null) {
            limit.take(hash);
        }
        uses.put(key.keyId(), clock.instant());
        return key.caller();
    }

    /** Writes down when each key was last used. */
    public void recordUses() {
        for (Map.Entry<Long, Instant> use : Map.copyOf(uses).entrySet()) {
            database.run(
                    tx -> tx.update("UPDATE api_key SET last_used_at = ? WHERE id = ?", use.getValue(), use.getKey()));
            uses.remove(use.getKey(), use.getValue());
        }
    }

    private Optional<Known> load(Tx tx, String hash) {
        return tx.entity(ApiKey.class, "SELECT * FROM api_key WHERE hash = ? AND revoked_at IS NULL", hash)
                .flatMap(key -> directory
                        .byId(tx, key.userId())
                        .filter(user -> !user.disabled())
                        .map(user -> new Known(key.id(), user.asCaller(key.name()))));
    }
}
