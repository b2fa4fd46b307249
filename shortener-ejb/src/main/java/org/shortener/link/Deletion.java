package org.shortener.link;

import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;

/** When, by whom and why a link was deleted. */
public record Deletion(Instant at, String by, @Nullable String reason) implements Serializable {
    public boolean wasForIdleness() {
        return ChangeCause.isJob(by, "reclamation");
    }
}
