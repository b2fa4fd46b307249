package org.shortener.front;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What the launcher has found out about the hosts of a multi-host database URL, for the health check to show.
 *
 * @param outage why no host may be written to, although some answer
 * @param warning why the host in use could not be verified as the primary
 */
public record ReplicationStatus(
        @Nullable String outage, @Nullable String warning) {
    /** It stays empty with one host, and on a server with no launcher. */
    public static final AtomicReference<ReplicationStatus> LATEST =
            new AtomicReference<>(new ReplicationStatus(null, null));
}
