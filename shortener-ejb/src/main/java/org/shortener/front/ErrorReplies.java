package org.shortener.front;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The application's way to word what the listener refuses, so that it looks like any other error. */
public interface ErrorReplies {
    /** The application puts its own here when it starts. */
    AtomicReference<@Nullable ErrorReplies> OFFERED = new AtomicReference<>();

    /** Logs the request, and returns its page or problem. It waits for nothing. */
    ListenerReply to(String method, String path, Rejection rejection);
}
