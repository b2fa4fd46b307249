package org.shortener.access;

import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.shortener.password.PasswordHasher;
import org.shortener.platform.RateLimit;
import org.shortener.platform.Sha256;
import org.shortener.settings.SharedLimits;

/** Verifies passwords, with a rate limit on the failed attempts in 15 minutes on this node. */
public final class PasswordThrottle {
    private static final Duration WINDOW = Duration.ofMinutes(15);
    private static final String THROTTLED = "Too many wrong passwords.";

    private final RateLimit byPair;
    private final RateLimit byClient;
    private final RateLimit byPassword;

    public PasswordThrottle(Clock clock) {
        // The tightest limit is on one client guessing at one password, so a stranger cannot easily lock others out.
        byPair = new RateLimit(5, WINDOW, clock, THROTTLED);
        byClient = new RateLimit(30, WINDOW, clock, THROTTLED);
        byPassword = new RateLimit(100, WINDOW, clock, THROTTLED);
    }

    /**
     * Verifies a password. Each attempt is counted before the slow hash and is refunded if it was right, so parallel
     * guesses gain nothing. A new password starts a new count, so it also ends a lock-out.
     *
     * @param name what the password protects
     * @param hash null if no password is right
     */
    public boolean verify(String name, @Nullable String hash, String password, Client client) {
        String passwordKey = Sha256.hex(name + " " + hash);
        String pair = passwordKey + client.network();
        byPair.take(pair);
        byClient.take(client.network());
        byPassword.take(passwordKey);
        if (password.length() > SharedLimits.MAX_PASSWORD || !PasswordHasher.matches(password, hash)) {
            return false;
        }
        byPair.refund(pair);
        byClient.refund(client.network());
        byPassword.refund(passwordKey);
        return true;
    }
}
