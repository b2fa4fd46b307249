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
import org.shortener.code.Code;
import org.shortener.code.ShortAddress;
import org.shortener.id.IdGenerator;
import org.shortener.platform.Component;
import org.shortener.storage.RowMapper;
import org.shortener.storage.Tx;
import org.shortener.storage.WhereClause;

/** Writes events, and reads those of one link or code. */
@Component
public class AuditLog {
    private final IdGenerator ids;

    /** A transaction's events go in as one statement. */
    private static final class Appended implements Tx.Deferred {
        final List<AuditEvent> events = new ArrayList<>();

        @Override
        public void write(Tx tx) {
            tx.insertSparse(
                    "audit_event",
                    AuditEvent.COLUMNS,
                    Map.of(),
                    events.stream().map(AuditEvent::row).toList());
        }
    }

    @Inject
    AuditLog(IdGenerator ids) {
        this.ids = ids;
    }

    /** Records something that has no fields, such as a sign-in. */
    public void note(Tx tx, EventType type, ChangeCause cause, String subject) {
        append(tx, new AuditEvent(ids.next(), type, cause, new FieldValues(), new FieldValues()).about(subject));
    }

    /** Records what a person had a job do. The event belongs to the run that does it. */
    public void runOrdered(Tx tx, EventType type, ChangeCause person, long runId, String job, FieldValues details) {
        ChangeCause cause = new ChangeCause(person.actor(), person.keyName(), runId, person.reason());
        append(
                tx,
                new AuditEvent(ids.next(), type, cause, new FieldValues(), details.unlike(new FieldValues()))
                        .about(job));
    }

    /** Records the fields in which {@code before} and {@code after} differ; nothing, if there are none. */
    public void changed(
            Tx tx, EventType type, ChangeCause cause, String subject, FieldValues before, FieldValues after) {
        FieldValues changes = after.unlike(before);
        if (!changes.isEmpty()) {
            FieldValues earlier = before.isEmpty() ? before : before.unlike(after);
            append(tx, new AuditEvent(ids.next(), type, cause, earlier, changes).about(subject));
        }
    }

    /** Records a change to a link, under the number that the registry gave it. */
    public void linkChanged(
            Tx tx,
            EventType type,
            ChangeCause cause,
            long linkId,
            ShortAddress address,
            int seq,
            FieldValues before,
            FieldValues after) {
        append(tx, new AuditEvent(ids.next(), type, cause, before, after).about(linkId, address, seq));
    }

    /** The events of these links, each link's in order. */
    public List<AuditEvent> ofLinks(Tx tx, Collection<Long> linkIds) {
        return tx.entities(
                AuditEvent.class,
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
        WhereClause events = new WhereClause().and("code = ?", code.text()).and("domain_id = ?", domainId);
        return tx.list(
                RowMapper.LONG,
                "SELECT DISTINCT link_id FROM audit_event" + events.where(),
                events.valuesWith(new WhereClause()));
    }

    /** For each of the links that has ever been released, the event of its latest release. */
    public Map<Long, AuditEvent> lastReleases(Tx tx, Collection<Long> linkIds) {
        return ofLinks(tx, linkIds).stream()
                .filter(event -> event.type() == EventType.RELEASED)
                .collect(toMap(event -> requireNonNull(event.linkId()), event -> event, (earlier, later) -> later));
    }

    /** Blanks the link's targets, titles and tags in all of its events, and returns the means to blank them elsewhere. */
    public ReasonScrubber erase(Tx tx, long linkId) {
        List<AuditEvent> events = ofLinks(tx, List.of(linkId));
        ReasonScrubber erasure = new ReasonScrubber(events);
        events.forEach(event -> event.erase(erasure));
        return erasure;
    }

    private static void append(Tx tx, AuditEvent event) {
        tx.deferred(Tx.Phase.AUDIT_EVENTS, Appended.class, Appended::new).events.add(event);
    }
}
