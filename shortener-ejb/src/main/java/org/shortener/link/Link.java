package org.shortener.link;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shortener.audit.ChangeCause;
import org.shortener.audit.FieldValues;
import org.shortener.code.RegistryEntry;
import org.shortener.code.ShortAddress;
import org.shortener.id.SnowflakeId;
import org.shortener.platform.Text;
import org.shortener.storage.Tx;
import org.shortener.target.Target;

/** A link's row. It is changed only through a {@link LockedLink}, which puts each change on record. */
@Entity
@Table(name = "link")
public class Link {
    public static final int MAX_TITLE = 300;

    @Id
    @Column(name = "id")
    long id;

    @Column(name = "domain_id")
    long domainId;

    @Column(name = "code")
    String code;

    @Enumerated(EnumType.STRING)
    @Column(name = "origin")
    CodeOrigin origin;

    @Column(name = "region")
    String region;

    @Column(name = "owner_id")
    @Nullable
    Long ownerId;

    /** Null once the link is erased. */
    @Column(name = "url")
    @Nullable
    String url;

    @Column(name = "url_hash")
    long urlHash;

    @Column(name = "title")
    @Nullable
    String title;

    /** As {@link Tags} stores them. */
    @Column(name = "tags")
    @Nullable
    String tags;

    /** Whether the code had an earlier link. */
    @Column(name = "reassigned")
    boolean reassigned;

    @Enumerated(EnumType.STRING)
    @Column(name = "state")
    LinkState state;

    @Column(name = "since")
    Instant since;

    /** While the link is inactive, when its idle time began. */
    @Column(name = "idle_since")
    @Nullable
    Instant idleSince;

    /** {@link LinkLifeCycle#isExempt}, stored so that the job's index holds nothing that the job would only skip. */
    @Column(name = "exempt")
    boolean exempt;

    @Column(name = "pinned")
    boolean pinned;

    @Column(name = "disabled")
    boolean disabled;

    @Column(name = "blocked")
    boolean blocked;

    @Column(name = "starts_at")
    @Nullable
    Instant startsAt;

    @Column(name = "expires_at")
    @Nullable
    Instant expiresAt;

    @Column(name = "max_visits")
    @Nullable
    Integer maxVisits;

    @Column(name = "password_hash")
    @Nullable
    String passwordHash;

    /** Stands for the password in events, which must not hold its hash. */
    @Column(name = "password_set_at")
    @Nullable
    Instant passwordSetAt;

    @Column(name = "forward_query")
    boolean forwardQuery;

    @Column(name = "created_at")
    Instant createdAt;

    /** The run that marked or deleted the link, while that still stands. An undo goes by it. */
    @Column(name = "run_id")
    @Nullable
    Long runId;

    @Column(name = "deleted_at")
    @Nullable
    Instant deletedAt;

    @Column(name = "deleted_by")
    @Nullable
    String deletedBy;

    @Column(name = "delete_reason")
    @Nullable
    String deleteReason;

    /** When the link was last disabled, blocked or used up. */
    @Column(name = "stopped_at")
    @Nullable
    Instant stoppedAt;

    @Column(name = "visits")
    long visits;

    @Column(name = "bot_visits")
    long botVisits;

    @Column(name = "imported_visits")
    long importedVisits;

    @Column(name = "imported_bot_visits")
    long importedBotVisits;

    @Column(name = "last_visit_at")
    @Nullable
    Instant lastVisitAt;

    /** Requests for the link since it was deleted. */
    @Column(name = "asks")
    long asks;

    @Column(name = "last_ask_at")
    @Nullable
    Instant lastAskAt;

    protected Link() {}

    Link(long id, LinkDraft draft, String code) {
        this.id = id;
        this.code = code;
        domainId = draft.domainId();
        origin = draft.code() == null ? CodeOrigin.GENERATED : CodeOrigin.CUSTOM;
        region = draft.region().region().name();
        ownerId = draft.ownerId();
        title = draft.title();
        pinned = draft.pinned();
        tags = draft.tags().stored();
        createdAt = SnowflakeId.of(id).time();
        state = LinkState.ACTIVE;
        since = createdAt;
        set(draft.options(), createdAt);
        point(draft.target());
        activate(createdAt);
        if (draft.past() != null) {
            draft.past().applyTo(this, draft.cause(), createdAt);
        }
    }

    /** The latest link of the code. */
    static Optional<Link> at(Tx tx, ShortAddress address) {
        return tx.entity(
                Link.class,
                "SELECT link.* FROM code_registry r CROSS JOIN link WHERE r.code = ? AND r.domain_id = ? AND link.id = r.link_id",
                address.code(),
                address.domainId());
    }

    public long id() {
        return id;
    }

    public ShortAddress address() {
        return new ShortAddress(domainId, code);
    }

    public LinkLifeCycle life() {
        return new LinkLifeCycle(
                state,
                since,
                requireNonNullElse(idleSince, since),
                pinned,
                origin != CodeOrigin.GENERATED || blocked || isErased());
    }

    public @Nullable Long runId() {
        return runId;
    }

    public boolean isErased() {
        return url == null;
    }

    /** What the registry must say while this link is the code's latest. */
    public RegistryEntry.Hold hold() {
        if (isErased()) {
            return RegistryEntry.Hold.RETIRED;
        }
        return state == LinkState.RELEASED ? RegistryEntry.Hold.FREE : RegistryEntry.Hold.HELD;
    }

    /** The fields whose changes are events. Replaying a link's events gives exactly these. */
    public FieldValues facts() {
        return new FieldValues()
                .with("url", url)
                .with("title", title)
                .with("tags", tags().names())
                .with("ownerId", ownerId == null ? null : ownerId.toString())
                .with("state", state)
                .with("pinned", pinned)
                .with("disabled", disabled)
                .with("blocked", blocked)
                .with("erased", isErased())
                .with("startsAt", startsAt)
                .with("expiresAt", expiresAt)
                .with("maxVisits", maxVisits)
                .with("usedUp", isUsedUp())
                .with("passwordSetAt", passwordSetAt)
                .with("forwardQuery", forwardQuery);
    }

    public CachedLink destination() {
        return new CachedLink(
                id, url, Target.hostOf(url), gate(), options(), deletion(), stoppedAt, createdAt, reassigned);
    }

    RedirectConditions gate() {
        return new RedirectConditions(state, blocked, disabled, isUsedUp(), startsAt, expiresAt);
    }

    boolean isUsedUp() {
        return maxVisits != null && visits >= maxVisits;
    }

    LinkOptions options() {
        return new LinkOptions(startsAt, expiresAt, maxVisits, passwordHash, forwardQuery);
    }

    Tags tags() {
        return Tags.stored(tags);
    }

    /** A link that was imported as deleted has the same actor, but no run that deleted it. */
    boolean isUndoneImport() {
        return runId != null && deletedBy != null && ChangeCause.isJob(deletedBy, "import");
    }

    /** The totals that an undone import brought count no more, or importing it again would double them. */
    public CountingSnapshot standing() {
        VisitCounts counted = isUndoneImport()
                ? new VisitCounts(visits - importedVisits, botVisits - importedBotVisits, 0)
                : new VisitCounts(visits, botVisits, importedVisits);
        return new CountingSnapshot(ownerId, domainId, tags(), state, counted, isErased());
    }

    final void set(LinkOptions options, Instant now) {
        if (!Objects.equals(passwordHash, options.passwordHash())) {
            // Never the same time twice, or the change would make no event.
            Instant changed = now.equals(passwordSetAt) ? now.plusMillis(1) : now;
            passwordSetAt = options.passwordHash() == null ? null : changed;
        }
        startsAt = options.startsAt();
        expiresAt = options.expiresAt();
        maxVisits = options.maxVisits();
        passwordHash = options.passwordHash();
        forwardQuery = options.forwardQuery();
    }

    void blank() {
        url = null;
        urlHash = 0;
        title = null;
        tags = null;
    }

    @Nullable
    Deletion deletion() {
        return deletedAt == null || deletedBy == null ? null : new Deletion(deletedAt, deletedBy, deleteReason);
    }

    void live(LinkLifeCycle life) {
        state = life.state();
        since = life.since();
        idleSince = state == LinkState.INACTIVE ? life.idleSince() : null;
        exempt = life().isExempt();
        if (state == LinkState.ACTIVE) {
            runId = null;
        }
    }

    /** Makes the link active, with its idle time running from now or from its start, whichever is later. */
    final void activate(Instant now) {
        live(life().enter(LinkState.ACTIVE, startsAt != null && startsAt.isAfter(now) ? startsAt : now));
        deletedAt = null;
        deletedBy = null;
        deleteReason = null;
        asks = 0;
        lastAskAt = null;
    }

    final void point(Target target) {
        url = target.url();
        urlHash = urlHash(ownerId, domainId, target);
    }

    static String subject(@Nullable Long ownerId, long domainId, Target target) {
        return ownerId + " " + domainId + " " + target.url();
    }

    /** A short stand-in for an owner, a domain and a target in an index. */
    static long urlHash(@Nullable Long ownerId, long domainId, Target target) {
        return Text.sha256Long(subject(ownerId, domainId, target));
    }
}
