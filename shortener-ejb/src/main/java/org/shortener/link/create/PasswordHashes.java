package org.shortener.link.create;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.shortener.error.ErrorCode;
import org.shortener.link.option.LinkPasswords;
import org.shortener.password.PasswordHasher;
import org.shortener.platform.Refusal;
import org.shortener.settings.SharedLimits;

/** Hashes the passwords of one request. A hash is slow on purpose, so each password gets one, and a request only a few. */
final class PasswordHashes {
    private static final int MAX_PASSWORDS = 10;

    private final Map<String, String> hashes = new HashMap<>();
    private int searches;

    /** The {@code inUse} hashes are those of links that could be reused. One of them is given if it is this password's. */
    String of(String password, Supplier<List<String>> inUse) {
        List<String> candidates = inUse.get();
        if ((!hashes.containsKey(password) && hashes.size() == MAX_PASSWORDS)
                || (!candidates.isEmpty() && ++searches > MAX_PASSWORDS)) {
            throw new Refusal(
                    ErrorCode.TOO_MANY_PASSWORDS,
                    "One request may set or compare " + MAX_PASSWORDS + " different passwords. Split it.");
        }
        return candidates.stream()
                .filter(hash ->
                        password.length() <= SharedLimits.MAX_PASSWORD && PasswordHasher.matches(password, hash))
                .findFirst()
                .orElseGet(() -> hashes.computeIfAbsent(password, LinkPasswords::hash));
    }
}
