package org.shortener.code;

import java.security.SecureRandom;

/** The digits of generated codes and of API keys. */
public final class Base62 {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final int RADIX = DIGITS.length();
    private static final SecureRandom RANDOM = new SecureRandom();

    private Base62() {}

    /** Digits that nobody can predict, each as likely as any other. */
    public static String random(int length) {
        StringBuilder digits = new StringBuilder(length);
        byte[] bytes = new byte[length + 2];
        while (digits.length() < length) {
            RANDOM.nextBytes(bytes);
            for (byte b : bytes) {
                if ((b & 63) < RADIX && digits.length() < length) {
                    digits.append(DIGITS.charAt(b & 63));
                }
            }
        }
        return digits.toString();
    }

    /** How many texts of this many digits there are. */
    public static double combinations(int length) {
        return Math.pow(RADIX, length);
    }

    public static boolean isDigits(String text) {
        return text.chars().allMatch(c -> DIGITS.indexOf(c) >= 0);
    }
}
