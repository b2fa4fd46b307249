package org.shortener.admin.link;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shortener.link.LinkEdit;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.link.Tags;
import org.shortener.platform.Patch;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/** The fields of the dialog that makes a link or edits one. Times are in the viewer's zone. */
public class LinkForm implements Serializable {
    private final @Nullable LinkView editing;
    private final ZoneId zone;
    private String url = "";
    private String code = "";
    private String domain = "";
    private String title = "";
    private String tags = "";
    private String owner = "";
    private String startsAt = "";
    private String expiresAt = "";
    private String maxVisits = "";
    private String password = "";
    private boolean dropPassword;
    private boolean forwardQuery;
    private boolean reuse;

    LinkForm(@Nullable LinkView editing, ZoneId zone) {
        this.editing = editing;
        this.zone = zone;
        if (editing != null) {
            url = requireNonNullElse(editing.url(), "");
            title = requireNonNullElse(editing.title(), "");
            tags = String.join(", ", editing.tags());
            owner = requireNonNullElse(editing.owner(), "");
            startsAt = shown(editing.gate().startsAt());
            expiresAt = shown(editing.gate().expiresAt());
            maxVisits = Objects.toString(editing.maxVisits(), "");
            forwardQuery = editing.forwardQuery();
        }
    }

    LinkRequest request() {
        String typed = takePassword();
        return LinkRequest.to(url)
                .code(code.isBlank() ? null : code)
                .domain(domain.isBlank() ? null : domain)
                .title(title)
                .tags(Tags.split(tags))
                .startsAt(time(startsAt))
                .expiresAt(time(expiresAt))
                .maxVisits(limit())
                .password(typed)
                .forwardQuery(forwardQuery)
                .reuse(reuse ? true : null);
    }

    /** Only the fields that were changed here, so that nobody else's edit is undone and no time loses its seconds. */
    LinkEdit edit(LinkView link) {
        LinkForm before = new LinkForm(link, zone);
        String typed = takePassword();
        return new LinkEdit()
                .url(url.equals(before.url) ? null : url)
                .title(new Patch<>(!title.equals(before.title), title))
                .tags(tags.equals(before.tags) ? null : Tags.split(tags))
                .owner(owner.equals(before.owner) ? null : owner)
                .startsAt(new Patch<>(!startsAt.equals(before.startsAt), time(startsAt)))
                .expiresAt(new Patch<>(!expiresAt.equals(before.expiresAt), time(expiresAt)))
                .maxVisits(new Patch<>(!maxVisits.equals(before.maxVisits), limit()))
                .password(new Patch<>(dropPassword || typed != null, typed))
                .forwardQuery(forwardQuery == before.forwardQuery ? null : forwardQuery);
    }

    /** Whether the folded part has something in it. */
    public boolean hasOptions() {
        return forwardQuery
                || !(startsAt + expiresAt + maxVisits).isEmpty()
                || (editing != null && editing.hasPassword());
    }

    /** Gives the password once, so that it does not stay in the session. */
    private @Nullable String takePassword() {
        String typed = password;
        password = "";
        return typed.isEmpty() ? null : typed;
    }

    private @Nullable Integer limit() {
        if (!maxVisits.strip().matches("[0-9]{0,9}")) {
            throw Refusal.invalid("invalid-max-visits", "The visit limit must be a whole number, or empty.");
        }
        return maxVisits.isBlank() ? null : Integer.valueOf(maxVisits.strip());
    }

    private String shown(@Nullable Instant time) {
        return time == null
                ? ""
                : LocalDateTime.ofInstant(time, zone)
                        .truncatedTo(ChronoUnit.MINUTES)
                        .toString();
    }

    private @Nullable Instant time(String text) {
        try {
            return text.isBlank()
                    ? null
                    : LocalDateTime.parse(text).atZone(zone).toInstant();
        } catch (DateTimeException e) {
            throw Refusal.invalid("invalid-time", Text.quote(text) + " is not a time such as 2030-09-04T10:48.");
        }
    }

    public @Nullable LinkView getEditing() {
        return editing;
    }

    public String getUrl() {
        return url;
    }

    public void setUrl(String url) {
        this.url = url;
    }

    public String getCode() {
        return code;
    }

    public void setCode(String code) {
        this.code = code;
    }

    public String getDomain() {
        return domain;
    }

    public void setDomain(String domain) {
        this.domain = domain;
    }

    public String getTitle() {
        return title;
    }

    public void setTitle(String title) {
        this.title = title;
    }

    public String getTags() {
        return tags;
    }

    public void setTags(String tags) {
        this.tags = tags;
    }

    public String getOwner() {
        return owner;
    }

    public void setOwner(String owner) {
        this.owner = owner;
    }

    public String getStartsAt() {
        return startsAt;
    }

    public void setStartsAt(String startsAt) {
        this.startsAt = startsAt;
    }

    public String getExpiresAt() {
        return expiresAt;
    }

    public void setExpiresAt(String expiresAt) {
        this.expiresAt = expiresAt;
    }

    public String getMaxVisits() {
        return maxVisits;
    }

    public void setMaxVisits(String maxVisits) {
        this.maxVisits = maxVisits;
    }

    public String getPassword() {
        return password;
    }

    public void setPassword(String password) {
        this.password = password;
    }

    public boolean isDropPassword() {
        return dropPassword;
    }

    public void setDropPassword(boolean dropPassword) {
        this.dropPassword = dropPassword;
    }

    public boolean isForwardQuery() {
        return forwardQuery;
    }

    public void setForwardQuery(boolean forwardQuery) {
        this.forwardQuery = forwardQuery;
    }

    public boolean isReuse() {
        return reuse;
    }

    public void setReuse(boolean reuse) {
        this.reuse = reuse;
    }
}
