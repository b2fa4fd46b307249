package org.shortener.visit.buffer;

import org.jspecify.annotations.Nullable;

/**
 * Interns User-Agent and Referer values, so that buffered visits share one string. Most visits have one of a few, and
 * the garbage collector would otherwise copy each again and again.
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
