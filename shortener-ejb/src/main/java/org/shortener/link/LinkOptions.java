package org.shortener.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.password.PasswordHasher;
import org.shortener.platform.Refusal;
import org.shortener.settings.SharedLimits;

/**
 * When, how often and to whom a link redirects, and with what.
 *
 * @param maxVisits it stops after this many visits by people
 * @param forwardQuery a visitor's query is added to the target
 */
public record LinkOptions(
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Integer maxVisits,
        @Nullable String passwordHash,
        boolean forwardQuery) {
    public LinkOptions {
        if (startsAt != null && expiresAt != null && !expiresAt.isAfter(startsAt)) {
            throw Refusal.invalid("invalid-time", "The link would expire before it starts. Check both times.");
        }
        if (maxVisits != null && maxVisits < 1) {
            throw Refusal.invalid("invalid-max-visits", "A visit limit is 1 or more. For no limit, leave it out.");
        }
    }

    /** Whether the target is shown only to those who really open the link. */
    public boolean isGuarded() {
        return maxVisits != null || passwordHash != null;
    }

    /** Slow, so it is never called inside a transaction. */
    public static String hashOf(String password) {
        if (password.isEmpty() || password.length() > SharedLimits.MAX_PASSWORD) {
            throw Refusal.invalid(
                    "invalid-password", "A link's password has 1 to " + SharedLimits.MAX_PASSWORD + " characters.");
        }
        return PasswordHasher.hash(password);
    }
}
