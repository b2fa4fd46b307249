package org.shortener.code;

import java.math.BigInteger;
import java.security.SecureRandom;

/** Base 62, the encoding of generated codes and of API keys. */
public final class Base62 {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final int RADIX = DIGITS.length();
    private static final SecureRandom RANDOM = new SecureRandom();

    private Base62() {}

    /** Cryptographically random digits, uniformly distributed. */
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

    /** Encodes a non-negative number in as few digits as it needs. */
    public static String of(long number) {
        StringBuilder digits = new StringBuilder();
        for (long rest = number; rest > 0 || digits.isEmpty(); rest /= RADIX) {
            digits.append(DIGITS.charAt((int) (rest % RADIX)));
        }
        return digits.reverse().toString();
    }

    /** The last digits of a number that is not negative, padded with leading zeros. */
    public static String lastDigits(BigInteger number, int length) {
        char[] digits = new char[length];
        BigInteger rest = number;
        for (int i = length - 1; i >= 0; i--) {
            BigInteger[] parts = rest.divideAndRemainder(BigInteger.valueOf(RADIX));
            digits[i] = DIGITS.charAt(parts[1].intValue());
            rest = parts[0];
        }
        return new String(digits);
    }

    /** Adds to each digit the amount at its position, modulo 62 and without a carry. */
    public static String shift(String digits, byte[] amounts) {
        char[] moved = digits.toCharArray();
        for (int i = 0; i < moved.length; i++) {
            moved[i] = DIGITS.charAt((DIGITS.indexOf(moved[i]) + Byte.toUnsignedInt(amounts[i])) % RADIX);
        }
        return new String(moved);
    }

    /** How many texts of this many digits there are. */
    public static double combinations(int length) {
        return Math.pow(RADIX, length);
    }

    public static boolean isDigits(String text) {
        return text.chars().allMatch(c -> DIGITS.indexOf(c) >= 0);
    }
}
