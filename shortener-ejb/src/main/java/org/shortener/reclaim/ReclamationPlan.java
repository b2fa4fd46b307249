package org.shortener.reclaim;

import java.time.Instant;
import org.shortener.policy.ReclamationPolicy;

/**
 * The policy and the instant of one run. Evaluating every link as of one instant means that no link takes two steps in a run, and that a
 * dry run counts what a real one would do.
 */
public record ReclamationPlan(ReclamationPolicy policy, Instant asOf) {}
