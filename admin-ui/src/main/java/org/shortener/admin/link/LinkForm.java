package org.shortener.admin.link;

import static java.util.Objects.requireNonNullElse;

import java.io.Serializable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.shortener.link.LinkEdit;
import org.shortener.link.LinkRequest;
import org.shortener.link.LinkView;
import org.shortener.platform.Patch;
import org.shortener.platform.Refusal;
import org.shortener.platform.Text;

/** The fields of the dialog that makes a link or edits one. Times are in the viewer's zone. */
public class LinkForm implements Serializable {
    private final @Nullable LinkView editing;
    private final ZoneId zone;
    private String url = "";
    private String code = "";
    private String title = "";
    private String startsAt = "";
    private String expiresAt = "";

    LinkForm(@Nullable LinkView editing, ZoneId zone) {
        this.editing = editing;
        this.zone = zone;
        if (editing != null) {
            url = requireNonNullElse(editing.url(), "");
            title = requireNonNullElse(editing.title(), "");
            startsAt = shown(editing.gate().startsAt());
            expiresAt = shown(editing.gate().expiresAt());
        }
    }

    LinkRequest request() {
        return new LinkRequest(
                url, code.isBlank() ? null : code, null, null, title, null, time(startsAt), time(expiresAt), null);
    }

    /** Only the fields that were changed here, so that nobody else's edit is undone and no time loses its seconds. */
    LinkEdit edit(LinkView link) {
        LinkForm before = new LinkForm(link, zone);
        return new LinkEdit(
                url.equals(before.url) ? null : url,
                new Patch<>(!title.equals(before.title), title),
                null,
                null,
                new Patch<>(!startsAt.equals(before.startsAt), time(startsAt)),
                new Patch<>(!expiresAt.equals(before.expiresAt), time(expiresAt)));
    }

    public @Nullable LinkView getEditing() {
        return editing;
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

    public String getTitle() {
        return title;
    }

    public void setTitle(String title) {
        this.title = title;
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
}
