package org.shortener.visit.detail;

import org.jspecify.annotations.Nullable;

/** What a User-Agent header says of its sender. What it does not say is null. */
public record UserAgent(
        Kind kind,
        @Nullable String browser,
        @Nullable String system,
        @Nullable String device) {
    /** Who is behind a request. */
    public enum Kind {
        PERSON,
        /** A program that somebody runs, such as curl. */
        SCRIPT,
        /** A crawler, a scanner, or a chat that is making a preview. */
        ROBOT
    }

    public boolean isBot() {
        return kind != Kind.PERSON;
    }
}
