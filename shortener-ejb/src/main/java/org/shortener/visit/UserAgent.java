package org.shortener.visit;

import org.jspecify.annotations.Nullable;

/** What a User-Agent header says of its sender. What it does not say is null. */
record UserAgent(
        Kind kind,
        @Nullable String browser,
        @Nullable String system,
        @Nullable String device) {
    /** Who is behind a request. */
    enum Kind {
        PERSON,
        /** A program that somebody runs, such as curl. */
        SCRIPT,
        /** A crawler, a scanner, or a chat that is making a preview. */
        ROBOT
    }

    boolean isBot() {
        return kind != Kind.PERSON;
    }
}
