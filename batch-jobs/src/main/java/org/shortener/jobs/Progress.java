package org.shortener.jobs;

import java.util.List;
import java.util.Map;

/** What one chunk did: amounts to add to the run's counts, and problems to list. */
public record Progress(Map<String, Long> counts, List<RunProblem> problems) {
    public static final Progress NONE = new Progress(Map.of(), List.of());

    public static Progress of(String count, long amount) {
        return new Progress(Map.of(count, amount), List.of());
    }

    /** With an amount of what was done, and problems that are counted too. */
    public static Progress of(String count, long amount, String problemCount, List<String> problems) {
        return new Progress(
                Map.of(count, amount, problemCount, (long) problems.size()),
                problems.stream().map(detail -> new RunProblem(detail, null)).toList());
    }
}
