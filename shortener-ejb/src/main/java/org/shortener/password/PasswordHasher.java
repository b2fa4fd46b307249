package org.shortener.password;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;

/** Slow, salted hashes. Each hash names its method and cost, so both can change without a migration. */
public final class PasswordHasher {
    private static final String METHOD = "PBKDF2WithHmacSHA256";
    private static final int ITERATIONS = 600_000;

    private static final SecureRandom RANDOM = new SecureRandom();

    private PasswordHasher() {}

    public static String hash(String password) {
        byte[] salt = new byte[16];
        RANDOM.nextBytes(salt);
        return derive(password, METHOD, ITERATIONS, HexFormat.of().formatHex(salt));
    }

    /** Whether the text is a hash that this class could have made, and so costs no more to check than any other. */
    public static boolean isHash(String text) {
        return text.matches(METHOD + ":" + ITERATIONS + ":[0-9a-f]{32}:[0-9a-f]{64}");
    }

    /** A hash that no password has. */
    public static String locked() {
        return String.join(":", METHOD, String.valueOf(ITERATIONS), "0".repeat(32), "0".repeat(64));
    }

    /** Takes as long without a hash as with one, so the time does not tell whether a user exists. */
    public static boolean matches(String password, @Nullable String hash) {
        if (hash == null) {
            derive(password, METHOD, ITERATIONS, "no such user");
            return false;
        }
        String[] parts = hash.split(":", -1);
        String derived = derive(password, parts[0], Integer.parseInt(parts[1]), parts[2]);
        return MessageDigest.isEqual(derived.getBytes(US_ASCII), hash.getBytes(US_ASCII));
    }

    private static String derive(String password, String method, int iterations, String salt) {
        try {
            char[] characters =
                    Normalizer.normalize(password, Normalizer.Form.NFC).toCharArray();
            byte[] key = SecretKeyFactory.getInstance(method)
                    .generateSecret(new PBEKeySpec(characters, salt.getBytes(US_ASCII), iterations, 256))
                    .getEncoded();
            return String.join(
                    ":",
                    method,
                    String.valueOf(iterations),
                    salt,
                    HexFormat.of().formatHex(key));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This JDK cannot compute " + method, e);
        }
    }
}
