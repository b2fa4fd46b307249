package org.shortener.storage;

import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.shortener.platform.Component;

/**
 * Tells every node which of the things it keeps in memory have changed. Ids do not commit in order, so a change takes
 * its number from one counter row, which it holds until it commits: the numbers have no gaps and appear in order. A
 * node hears of its own changes at the commit, and of the others' when it next {@linkplain #follow follows}.
 */
@Component
public class ChangeFeed {
    private static final int KEPT = 10_000;
    private static final int PAGE = 200;

    /** A kind of thing that nodes keep in memory. */
    public enum Topic {
        CODES,
        ACCOUNTS,
        REGIONS,
        POLICY,
        DOMAINS,
        HOSTS
    }

    private record Listener(Topic topic, Consumer<String> changed, Runnable anythingChanged) {}

    private record Change(long number, String subjects) {}

    private final Database database;
    private final Clock clock;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private long seen;
    private volatile long followedAt;

    @Inject
    ChangeFeed(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
        followedAt = clock.millis();
        seen = database.read(ChangeFeed::latest);
    }

    private final class Announcement implements Tx.Deferred {
        final Set<String> lines = new LinkedHashSet<>();

        @Override
        public void write(Tx tx) {
            tx.update("UPDATE change_counter SET latest = latest + 1 WHERE id = 1");
            String subjects = String.join("\n", lines);
            tx.update("INSERT INTO change_feed (id, subjects) SELECT latest, ? FROM change_counter", subjects);
            tx.afterCommit(() -> tell(subjects));
        }
    }

    /** Announces, with the commit, that the thing with this key has changed. A key is one line. */
    public void announce(Tx tx, Topic topic, String key) {
        tx.deferred(Tx.Phase.CHANGE_FEED, Announcement.class, Announcement::new)
                .lines
                .add(topic + " " + key);
    }

    /**
     * Announces a change to a whole topic, and waits until no other such change is under way. It comes first in a
     * transaction, so rare changes such as those to users can check and then act without a lock of their own.
     */
    public void announceFirst(Tx tx, Topic topic) {
        tx.number(
                "SELECT latest FROM change_counter WHERE id = 1" + tx.dialect().forUpdate());
        announce(tx, topic, "");
    }

    void listen(Topic topic, Consumer<String> changed, Runnable anythingChanged) {
        listeners.add(new Listener(topic, changed, anythingChanged));
    }

    /** Catches up with the changes that other nodes have committed. */
    public synchronized void follow() {
        database.reconnect();
        long startedAt = clock.millis();
        long latest = database.read(ChangeFeed::latest);
        while (seen != latest) {
            List<Change> changes = database.read(tx -> tx.list(
                    row -> new Change(row.getLong(1), row.getString(2)),
                    "SELECT id, subjects FROM change_feed WHERE id > ? AND id <= ? ORDER BY id LIMIT " + PAGE,
                    seen,
                    latest));
            if (changes.isEmpty() || changes.getFirst().number() != seen + 1) {
                // What this node missed has been pruned, or the database was restored from a backup.
                listeners.forEach(listener -> listener.anythingChanged().run());
                seen = latest;
            } else {
                changes.forEach(change -> tell(change.subjects()));
                seen = changes.getLast().number();
            }
        }
        followedAt = startedAt;
    }

    /** How long ago this node last knew that it had every change. */
    public Duration lag() {
        return Duration.ofMillis(Math.max(0, clock.millis() - followedAt));
    }

    public void prune() {
        database.run(tx -> tx.update("DELETE FROM change_feed WHERE id <= ?", latest(tx) - KEPT));
    }

    private void tell(String subjects) {
        subjects.lines().forEach(line -> {
            int space = line.indexOf(' ');
            String topic = line.substring(0, space);
            for (Listener listener : listeners) {
                if (listener.topic().name().equals(topic)) {
                    listener.changed().accept(line.substring(space + 1));
                }
            }
        });
    }

    private static long latest(Tx tx) {
        return tx.number("SELECT latest FROM change_counter WHERE id = 1");
    }
}
