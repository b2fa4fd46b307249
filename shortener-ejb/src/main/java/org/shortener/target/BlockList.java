package org.shortener.target;

import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Component;
import org.shortener.storage.ChangeFeed;
import org.shortener.storage.Database;
import org.shortener.storage.ReloadingValue;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;

/**
 * The blocked hosts, each with its subdomains. A block is asked about whenever a link is made, shown or followed, so it
 * stops the links that exist without changing them. A lifted block keeps its row, for questions about the past.
 */
@Component
public class BlockList {
    private final ReloadingValue<Set<String>> blocked;

    @Inject
    BlockList(Database database, ChangeFeed feed) {
        blocked = new ReloadingValue<>(
                database,
                feed,
                ChangeFeed.Topic.HOSTS,
                tx -> Set.copyOf(tx.list(RowMapper.TEXT, "SELECT host FROM blocked_host WHERE lifted_at IS NULL")));
    }

    public boolean covers(@Nullable Host host) {
        Set<String> hosts = blocked.get();
        return host != null && !hosts.isEmpty() && host.andParents().stream().anyMatch(hosts::contains);
    }

    /** The same for a stored target, or for none. */
    public boolean coversTarget(@Nullable String url) {
        return !blocked.get().isEmpty() && covers(Target.hostOf(url));
    }

    public boolean coveredTarget(Tx tx, @Nullable String url, Instant at) {
        Host host = Target.hostOf(url);
        return host != null
                && tx.number(
                                "SELECT COUNT(*) FROM blocked_host WHERE host IN (?) AND blocked_at <= ?"
                                        + " AND (lifted_at IS NULL OR lifted_at > ?)",
                                host.andParents(),
                                at,
                                at)
                        > 0;
    }
}
