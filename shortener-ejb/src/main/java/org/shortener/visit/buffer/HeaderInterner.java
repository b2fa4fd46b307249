package org.shortener.visit.buffer;

import org.jspecify.annotations.Nullable;

/**
 * Gives a copy that it has seen lately in place of an equal text. Most visits have one of a few agents and referrers, and
 * those that wait in the buffer then share them, where the collector would otherwise copy each again and again.
 */
public final class HeaderInterner {
    /** Threads may overwrite each other here, which costs only a miss. */
    private final @Nullable String[] recent = new String[4096];

    public @Nullable String of(@Nullable String text) {
        if (text == null) {
            return null;
        }
        int slot = text.hashCode() & (recent.length - 1);
        String known = recent[slot];
        if (text.equals(known)) {
            return known;
        }
        recent[slot] = text;
        return text;
    }
}
