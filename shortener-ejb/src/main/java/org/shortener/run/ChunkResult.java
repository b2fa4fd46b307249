package org.shortener.run;

import java.util.List;
import java.util.Map;

/** The result of writing one item of a chunk: amounts to add to the run's counts, and problems to list. */
public record ChunkResult(Map<String, Long> counts, List<RunProblem> problems) {
    public static final ChunkResult NONE = new ChunkResult(Map.of(), List.of());

    public static ChunkResult of(String count, long amount) {
        return new ChunkResult(Map.of(count, amount), List.of());
    }

    /** With an amount of what was done, and problems that are counted too. */
    public static ChunkResult of(String count, long amount, String problemCount, List<String> problems) {
        return new ChunkResult(
                Map.of(count, amount, problemCount, (long) problems.size()),
                problems.stream().map(detail -> new RunProblem(detail, null)).toList());
    }
}
