package org.shortener.jobs;

import java.util.List;
import java.util.Map;

/** What one chunk did: amounts to add to the run's counts, and problems to list. */
public record Progress(Map<String, Long> counts, List<String> problems) {
    public static final Progress NONE = new Progress(Map.of(), List.of());

    public static Progress of(String count, long amount) {
        return new Progress(Map.of(count, amount), List.of());
    }
}
