package org.shortener.front;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fast path that creates one link for a caller with an API key, outside the container. */
public interface CreateFastPath {
    /** The implementation, which the application registers when it starts. */
    AtomicReference<@Nullable CreateFastPath> INSTANCE = new AtomicReference<>();

    /** The route whose POST this answers. */
    String PATH = "/api/v1/links";

    /** Answers and logs the request as the route would, failures too. It waits for the database, and a stopping node waits for it. */
    void create(Function<String, @Nullable String> header, byte[] body, Consumer<ListenerReply> client);
}
