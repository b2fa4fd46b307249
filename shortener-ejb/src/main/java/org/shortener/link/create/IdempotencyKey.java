package org.shortener.link.create;

import org.shortener.error.ErrorCode;
import org.shortener.platform.Refusal;
import org.shortener.platform.Sha256;

/**
 * A client's key for a request, with a fingerprint of the request. Both are hashes, so neither stores the client's text. The
 * key salts the fingerprint, because a request may hold a password.
 */
public record IdempotencyKey(String key, String fingerprint) {
    /** The {@code request} is any text that is equal exactly when two requests are the same. */
    public static IdempotencyKey of(String key, String request) {
        if (!key.matches("[ -~]{1,255}")) {
            throw new Refusal(
                    ErrorCode.INVALID_IDEMPOTENCY_KEY, "An Idempotency-Key has 1 to 255 printable ASCII characters.");
        }
        return new IdempotencyKey(key, Sha256.hex(key + " " + request));
    }

    /** The same key from two callers is two keys. */
    IdempotencyKey from(String caller) {
        return new IdempotencyKey(Sha256.hex(caller + " " + key), fingerprint);
    }
}
