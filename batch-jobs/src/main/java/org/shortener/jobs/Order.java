package org.shortener.jobs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.Facts;

/**
 * A run that is about to start.
 *
 * @param script the name of its job XML
 * @param leases the leases that it must hold, all of them
 * @param counts the names of its counts, which start at zero
 */
public record Order(
        Job job,
        String script,
        List<String> leases,
        List<String> counts,
        Facts parameters,
        boolean dryRun,
        @Nullable Long undoOf) {}
