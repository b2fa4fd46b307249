package org.shortener.launcher.cli;

import static java.util.stream.Collectors.joining;

import java.security.SecureRandom;
import java.util.stream.Stream;

/**
 * Generates passwords that are easy to read off a terminal: four groups of four, without the characters that look
 * alike.
 */
public final class PasswordGenerator {
    private static final String CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789";
    private static final SecureRandom RANDOM = new SecureRandom();

    private PasswordGenerator() {}

    public static String generate() {
        return Stream.generate(PasswordGenerator::group).limit(4).collect(joining("-"));
    }

    private static String group() {
        return RANDOM.ints(4, 0, CHARACTERS.length())
                .mapToObj(i -> CHARACTERS.substring(i, i + 1))
                .collect(joining());
    }
}
