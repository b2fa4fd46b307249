package org.shortener.link.option;

import org.shortener.error.ErrorCode;
import org.shortener.password.PasswordHasher;
import org.shortener.platform.Refusal;
import org.shortener.settings.SharedLimits;

/** Validates and hashes the password of a link. */
public final class LinkPasswords {
    private LinkPasswords() {}

    /** Slow, so it is never called inside a transaction. */
    public static String hash(String password) {
        if (password.isEmpty() || password.length() > SharedLimits.MAX_PASSWORD) {
            throw new Refusal(
                    ErrorCode.INVALID_PASSWORD,
                    "A link's password has 1 to " + SharedLimits.MAX_PASSWORD + " characters.");
        }
        return PasswordHasher.hash(password);
    }
}
