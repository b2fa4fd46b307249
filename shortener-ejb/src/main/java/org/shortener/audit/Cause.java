package org.shortener.audit;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shortener.access.Caller;
import org.shortener.platform.Text;

/**
 * Who made a change, and why.
 *
 * @param actor a user's name, {@code job:} and a job's name, or one of {@link #OTHER_ACTORS}
 * @param keyName the API key that the user used
 */
public record Cause(
        String actor,
        @Nullable String keyName,
        @Nullable Long runId,
        @Nullable String reason) {
    public static final int MAX_REASON = 500;

    /** Somebody who shortened a link without an account. */
    public static final Cause ANONYMOUS = new Cause("anonymous", null, null, null);

    /** Somebody who asked for a short link. */
    public static final Cause VISITOR = new Cause("visitor", null, null, null);

    /** The node's settings, or a command on its machine. */
    public static final Cause SETTINGS = new Cause("settings", null, null, null);

    /** A timer that started a job. */
    public static final Cause SCHEDULE = new Cause("schedule", null, null, null);

    /** The actors that are no user. No user can have one of these names. */
    public static final Set<String> OTHER_ACTORS =
            Set.of(ANONYMOUS.actor, VISITOR.actor, SETTINGS.actor, SCHEDULE.actor);

    private static final String JOB = "job:";

    public static Cause of(Caller caller) {
        return new Cause(caller.name(), caller.keyName(), null, null);
    }

    public static Cause job(String job, long runId) {
        return new Cause(JOB + job, null, runId, null);
    }

    public static boolean isJob(String actor, String job) {
        return actor.equals(JOB + job);
    }

    public Cause because(@Nullable String why) {
        return new Cause(actor, keyName, runId, Text.optionalLine("reason", why, MAX_REASON));
    }
}
