package org.shortener.link;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Patch;

/** A change to a link, not yet judged. What is not set, or is null or kept, stays as it is. */
public final class LinkEdit {
    @Nullable
    String url;

    Patch<String> title = Patch.keep();

    @Nullable
    List<String> tags;

    @Nullable
    String owner;

    @Nullable
    Boolean pinned;

    @Nullable
    Boolean disabled;

    Patch<Instant> startsAt = Patch.keep();
    Patch<Instant> expiresAt = Patch.keep();
    Patch<Integer> maxVisits = Patch.keep();
    Patch<String> password = Patch.keep();

    @Nullable
    Boolean forwardQuery;

    public LinkEdit url(@Nullable String value) {
        url = value;
        return this;
    }

    public LinkEdit title(Patch<String> value) {
        title = value;
        return this;
    }

    public LinkEdit tags(@Nullable List<String> value) {
        tags = value;
        return this;
    }

    public LinkEdit owner(@Nullable String value) {
        owner = value;
        return this;
    }

    public LinkEdit pinned(@Nullable Boolean value) {
        pinned = value;
        return this;
    }

    public LinkEdit disabled(@Nullable Boolean value) {
        disabled = value;
        return this;
    }

    public LinkEdit startsAt(Patch<Instant> value) {
        startsAt = value;
        return this;
    }

    public LinkEdit expiresAt(Patch<Instant> value) {
        expiresAt = value;
        return this;
    }

    public LinkEdit maxVisits(Patch<Integer> value) {
        maxVisits = value;
        return this;
    }

    public LinkEdit password(Patch<String> value) {
        password = value;
        return this;
    }

    public LinkEdit forwardQuery(@Nullable Boolean value) {
        forwardQuery = value;
        return this;
    }
}
