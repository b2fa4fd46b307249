package org.shortener.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.FieldValues;

/**
 * A run that is about to start.
 *
 * @param jobXml the name of its job XML
 * @param leases the leases that it must hold, all of them
 * @param counts the names of its counts, which start at zero
 */
public record RunRequest(
        Job job,
        String jobXml,
        List<String> leases,
        List<String> counts,
        FieldValues parameters,
        boolean dryRun,
        @Nullable Long undoOf) {}
