package org.shortener.link;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A link as somebody asked for it, not yet judged. What is not set, or is set to null, takes its default. */
public final class LinkRequest {
    final String url;

    @Nullable
    String code;

    @Nullable
    String domain;

    @Nullable
    String region;

    @Nullable
    String title;

    List<String> tags = List.of();

    @Nullable
    Boolean pinned;

    @Nullable
    Boolean reuse;

    @Nullable
    Instant startsAt;

    @Nullable
    Instant expiresAt;

    @Nullable
    Integer maxVisits;

    @Nullable
    String password;

    boolean forwardQuery;

    private LinkRequest(String url) {
        this.url = url;
    }

    public static LinkRequest to(String url) {
        return new LinkRequest(url);
    }

    public LinkRequest code(@Nullable String value) {
        code = value;
        return this;
    }

    public LinkRequest domain(@Nullable String value) {
        domain = value;
        return this;
    }

    public LinkRequest region(@Nullable String value) {
        region = value;
        return this;
    }

    public LinkRequest title(@Nullable String value) {
        title = value;
        return this;
    }

    public LinkRequest tags(@Nullable List<String> value) {
        tags = requireNonNullElse(value, List.of());
        return this;
    }

    public LinkRequest pinned(@Nullable Boolean value) {
        pinned = value;
        return this;
    }

    public LinkRequest reuse(@Nullable Boolean value) {
        reuse = value;
        return this;
    }

    public LinkRequest startsAt(@Nullable Instant value) {
        startsAt = value;
        return this;
    }

    public LinkRequest expiresAt(@Nullable Instant value) {
        expiresAt = value;
        return this;
    }

    public LinkRequest maxVisits(@Nullable Integer value) {
        maxVisits = value;
        return this;
    }

    public LinkRequest password(@Nullable String value) {
        password = value;
        return this;
    }

    public LinkRequest forwardQuery(boolean value) {
        forwardQuery = value;
        return this;
    }
}
