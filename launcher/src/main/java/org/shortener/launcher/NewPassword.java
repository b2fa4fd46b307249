package org.shortener.launcher;

import static java.util.stream.Collectors.joining;

import java.security.SecureRandom;
import java.util.stream.Stream;

/** Passwords that are easy to read off a terminal: four groups of four, without the characters that look alike. */
final class NewPassword {
    private static final String CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789";
    private static final SecureRandom RANDOM = new SecureRandom();

    private NewPassword() {}

    static String generate() {
        return Stream.generate(NewPassword::group).limit(4).collect(joining("-"));
    }

    private static String group() {
        return RANDOM.ints(4, 0, CHARACTERS.length())
                .mapToObj(i -> CHARACTERS.substring(i, i + 1))
                .collect(joining());
    }
}
