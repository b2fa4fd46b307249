package org.shortener.audit;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shortener.code.ShortAddress;
import org.shortener.id.SnowflakeId;

/** One entry in the audit trail. Its time is the time in its id, so the id also serves to search by time. */
@Entity
@Table(name = "audit_event")
public class AuditEvent {
    static final List<String> COLUMNS = List.of(
            "id",
            "happened_at",
            "type",
            "actor",
            "key_name",
            "run_id",
            "reason",
            "subject",
            "code",
            "domain_id",
            "seq",
            "link_id",
            "before_json",
            "after_json");
    /** Marks a release that cut the quarantine short. It is about the event, and no field of the link. */
    public static final String FORCED = "forced";

    public static final List<String> ERASABLE = List.of("url", "title", "tags");

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "happened_at")
    private Instant at;

    @Enumerated(EnumType.STRING)
    @Column(name = "type")
    private EventType type;

    @Column(name = "actor")
    private String actor;

    @Column(name = "key_name")
    private @Nullable String keyName;

    @Column(name = "run_id")
    private @Nullable Long runId;

    @Column(name = "reason")
    private @Nullable String reason;

    @Column(name = "subject")
    private @Nullable String subject;

    @Column(name = "code")
    private @Nullable String code;

    @Column(name = "domain_id")
    private @Nullable Long domainId;

    @Column(name = "seq")
    private @Nullable Integer seq;

    @Column(name = "link_id")
    private @Nullable Long linkId;

    @Column(name = "before_json")
    private @Nullable String before;

    @Column(name = "after_json")
    private @Nullable String after;

    protected AuditEvent() {}

    AuditEvent(long id, EventType type, ChangeCause cause, FieldValues before, FieldValues after) {
        this.id = id;
        this.at = SnowflakeId.of(id).time();
        this.type = type;
        this.actor = cause.actor();
        this.keyName = cause.keyName();
        this.runId = cause.runId();
        this.reason = cause.reason();
        this.before = stored(before);
        this.after = stored(after);
    }

    AuditEvent about(String name) {
        subject = name;
        return this;
    }

    AuditEvent about(long link, ShortAddress address, int number) {
        linkId = link;
        code = address.code();
        domainId = address.domainId();
        seq = number;
        return this;
    }

    /** The values of {@link #COLUMNS}. */
    List<@Nullable Object> row() {
        return Arrays.<@Nullable Object>asList(
                id, at, type, actor, keyName, runId, reason, subject, code, domainId, seq, linkId, before, after);
    }

    public long id() {
        return id;
    }

    public Instant at() {
        return at;
    }

    public EventType type() {
        return type;
    }

    public ChangeCause cause() {
        return new ChangeCause(actor, keyName, runId, reason);
    }

    /** The user, key, region or domain that the event is about, if it is not about a link. */
    public @Nullable String subject() {
        return subject;
    }

    public @Nullable ShortAddress address() {
        return code == null || domainId == null ? null : new ShortAddress(domainId, code);
    }

    /** The event's place in its code's history, from 1; zero if it is not about a link. */
    public int seq() {
        return seq == null ? 0 : seq;
    }

    public @Nullable Long linkId() {
        return linkId;
    }

    public FieldValues before() {
        return FieldValues.fromJson(before);
    }

    public FieldValues after() {
        return FieldValues.fromJson(after);
    }

    public boolean wasForced() {
        return after().flag(FORCED);
    }

    /** What a link was after these events of its own, which are in order. */
    public static FieldValues replay(List<AuditEvent> events) {
        FieldValues fields = new FieldValues();
        events.forEach(event -> fields.apply(event.after()));
        return fields.with(FORCED, null);
    }

    /** Every value that the event holds of one of the fields that an erase blanks. */
    Stream<String> values(String field) {
        return Stream.of(before(), after()).flatMap(fields -> fields.texts(field).stream());
    }

    void erase(ReasonScrubber scrubber) {
        before = stored(blank(before()));
        after = stored(blank(after()));
        reason = scrubber.scrub(reason);
    }

    private static FieldValues blank(FieldValues fields) {
        ERASABLE.stream().filter(fields.fields()::containsKey).forEach(name -> fields.with(name, null));
        return fields;
    }

    private static @Nullable String stored(FieldValues fields) {
        return fields.isEmpty() ? null : fields.toJson();
    }
}
