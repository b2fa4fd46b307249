package org.shortener.front;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The state of the hosts of a multi-host database URL, as the launcher last probed it, for the health check to show.
 *
 * @param outage why no host may be written to, although some answer
 * @param warning why the host in use could not be verified as the primary
 */
public record ReplicationStatus(
        @Nullable String outage, @Nullable String warning) {
    /** The latest status. It stays empty with one host, and on a server with no launcher. */
    public static final AtomicReference<ReplicationStatus> LATEST =
            new AtomicReference<>(new ReplicationStatus(null, null));
}
