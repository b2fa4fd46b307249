package org.shortener.front;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fast path that answers a GET from the cache, without blocking. */
public interface RedirectFastPath {
    /** The implementation, which the application registers when it starts. */
    AtomicReference<@Nullable RedirectFastPath> INSTANCE = new AtomicReference<>();

    /** Marks a request whose body was still arriving for a while, and which may therefore have begun before a stop. */
    String WAITED_HEADER = "X-Shortener-Waited";

    /**
     * Counts and logs the request, and returns its redirect; or does nothing and returns null if it takes the servlet.
     *
     * @param path as it was sent
     * @param headers gives all the values of a request header
     */
    @Nullable
    ListenerReply redirect(String path, @Nullable String query, String peer, Function<String, List<String>> headers);
}
