package org.shortener.launcher.database;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.stream.IntStream;
import org.shortener.front.ReplicationStatus;
import org.shortener.launcher.database.HostState.Role;

/**
 * The host to write to, chosen after a round of probes. Taking writes does not make a host the primary: a member that
 * restarts outside its group takes them too, and what is written there is lost to the group.
 *
 * @param host its place in the URL, or {@link #NO_HOST}
 * @param groupSeen whether any host has shown a group since this process started
 */
record PrimaryChoice(int host, boolean groupSeen, ReplicationStatus status) {
    static final int NO_HOST = -1;
    static final PrimaryChoice INITIAL = new PrimaryChoice(NO_HOST, false, new ReplicationStatus(null, null));

    private static final String OUTAGE = "no primary: no host that answers takes writes for a majority of its group";
    private static final String RISK =
            " The node writes to any listed host that is not read-only, so if a former primary"
                    + " comes back writable, links can be lost and their codes given out twice.";

    /** The choice after another round of probes, whose {@code states} are in the URL's order. */
    PrimaryChoice next(List<HostState> states) {
        boolean group =
                groupSeen || states.stream().anyMatch(state -> state.role().knowsGroup());
        // A member that was bootstrapped by mistake is the primary of a group of one, so the larger group wins.
        return IntStream.range(0, states.size())
                .filter(i -> qualifies(states.get(i), group))
                .boxed()
                .max(comparingInt((Integer i) -> states.get(i).reachable())
                        .thenComparing(i -> i == host)
                        .thenComparingInt(i -> -i))
                .map(best -> new PrimaryChoice(best, group, statusOn(states.get(best))))
                .orElseGet(() -> withoutPrimary(states, group));
    }

    boolean accepts(HostState state) {
        return qualifies(state, groupSeen);
    }

    private static boolean qualifies(HostState state, boolean group) {
        return state.role() == Role.PRIMARY || (state.role() == Role.WRITABLE && !group);
    }

    /** The choice when no host qualifies. A primary that is only slow to answer keeps its connections, since there is no better host to go to. */
    private PrimaryChoice withoutPrimary(List<HostState> states, boolean group) {
        boolean onlyUnreachable = host != NO_HOST && states.get(host).role() == Role.UNREACHABLE;
        boolean anyAnswers = states.stream().anyMatch(state -> state.role() != Role.UNREACHABLE);
        return new PrimaryChoice(
                onlyUnreachable ? host : NO_HOST,
                group,
                new ReplicationStatus(anyAnswers ? OUTAGE : null, status.warning()));
    }

    private static ReplicationStatus statusOn(HostState chosen) {
        if (chosen.role() == Role.PRIMARY) {
            return INITIAL.status;
        }
        return new ReplicationStatus(
                null,
                chosen.missingGrant() == null
                        ? "The hosts in SHORTENER_DB_URL are in no replication group." + RISK
                        : "The database user may not ask which host is the primary." + RISK
                                + " Run this on the primary: " + chosen.missingGrant() + ";");
    }
}
