package org.shortener.audit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.code.Address;
import org.shortener.code.Code;
import org.shortener.id.Ids;
import org.shortener.platform.Component;
import org.shortener.storage.Conditions;
import org.shortener.storage.Row;
import org.shortener.storage.Tx;

/** Writes events, and reads those of one link or code. */
@Component
public class AuditLog {
    private final Ids ids;

    /** A transaction's events go in as one statement. */
    private static final class Appended implements Tx.Deferred {
        final List<Event> events = new ArrayList<>();

        @Override
        public void write(Tx tx) {
            tx.insertSparse(
                    "audit_event",
                    Event.COLUMNS,
                    Map.of(),
                    events.stream().map(Event::row).toList());
        }
    }

    @Inject
    AuditLog(Ids ids) {
        this.ids = ids;
    }

    /** Records something that has no fields, such as a sign-in. */
    public void note(Tx tx, EventType type, Cause cause, String subject) {
        append(tx, new Event(ids.next(), type, cause, new Facts(), new Facts()).about(subject));
    }

    /** Records what a person had a job do. The event belongs to the run that does it. */
    public void runOrdered(Tx tx, EventType type, Cause person, long runId, String job, Facts details) {
        Cause cause = new Cause(person.actor(), person.keyName(), runId, person.reason());
        append(tx, new Event(ids.next(), type, cause, new Facts(), details.unlike(new Facts())).about(job));
    }

    /** Records the fields in which {@code before} and {@code after} differ; nothing, if there are none. */
    public void changed(Tx tx, EventType type, Cause cause, String subject, Facts before, Facts after) {
        Facts changes = after.unlike(before);
        if (!changes.isEmpty()) {
            Facts earlier = before.isEmpty() ? before : before.unlike(after);
            append(tx, new Event(ids.next(), type, cause, earlier, changes).about(subject));
        }
    }

    /** Records a change to a link, under the number that the registry gave it. */
    public void linkChanged(
            Tx tx, EventType type, Cause cause, long linkId, Address address, int seq, Facts before, Facts after) {
        append(tx, new Event(ids.next(), type, cause, before, after).about(linkId, address, seq));
    }

    /** The events of these links, each link's in order. */
    public List<Event> ofLinks(Tx tx, Collection<Long> linkIds) {
        return tx.entities(
                Event.class,
                "SELECT e.* FROM link l" + tx.dialect().byKey() + tx.dialect().thenJoin() + "audit_event e"
                        + tx.dialect().using("event_code")
                        + " WHERE l.id IN (?) AND e.code = l.code AND e.domain_id = l.domain_id AND e.link_id = l.id ORDER BY e.seq",
                linkIds);
    }

    /** When the installation began. */
    public Optional<Instant> firstEventAt(Tx tx) {
        return tx.first(
                row -> Instant.ofEpochMilli(row.getLong(1)), "SELECT happened_at FROM audit_event ORDER BY id LIMIT 1");
    }

    /** The ids of every link that has held the code, on the domain, or on any for null. */
    public List<Long> linksOf(Tx tx, Code code, @Nullable Long domainId) {
        Conditions events = new Conditions().and("code = ?", code.text()).and("domain_id = ?", domainId);
        return tx.list(
                Row.LONG,
                "SELECT DISTINCT link_id FROM audit_event" + events.where(),
                events.valuesWith(new Conditions()));
    }

    /** For each of the links that has ever been released, the event of its latest release. */
    public Map<Long, Event> lastReleases(Tx tx, Collection<Long> linkIds) {
        return ofLinks(tx, linkIds).stream()
                .filter(event -> event.type() == EventType.RELEASED)
                .collect(toMap(event -> requireNonNull(event.linkId()), event -> event, (earlier, later) -> later));
    }

    /** Blanks the link's targets, titles and tags in all of its events, and returns the means to blank them elsewhere. */
    public Erasure erase(Tx tx, long linkId) {
        List<Event> events = ofLinks(tx, List.of(linkId));
        Erasure erasure = new Erasure(events);
        events.forEach(event -> event.erase(erasure));
        return erasure;
    }

    private static void append(Tx tx, Event event) {
        tx.deferred(Appended.class, Appended::new).events.add(event);
    }
}
