package org.shortener.link;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shortener.platform.Patch;
import org.shortener.platform.Text;
import org.shortener.target.Target;
import org.shortener.target.TargetValidator;

/** An edit that has been judged, with all that is slow done before the link is locked. */
record ValidatedEdit(
        LinkEdit edit,
        @Nullable Target target,
        Patch<String> title,
        @Nullable Tags tags,
        @Nullable Long ownerId,
        Patch<String> passwordHash) {
    static ValidatedEdit of(LinkEdit edit, TargetValidator targets, @Nullable Long ownerId) {
        return new ValidatedEdit(
                edit,
                edit.url == null ? null : targets.validate(edit.url),
                edit.title.map(title -> Text.optionalLine("title", title, Link.MAX_TITLE)),
                edit.tags == null ? null : Tags.of(edit.tags),
                ownerId,
                edit.password.map(LinkOptions::hashOf));
    }

    void applyTo(Link link, Instant now) {
        link.ownerId = ownerId == null ? link.ownerId : ownerId;
        link.point(target == null ? new Target(requireNonNull(link.url)) : target);
        link.title = title.applyTo(link.title);
        link.tags = tags == null ? link.tags : tags.stored();
        link.pinned = requireNonNullElse(edit.pinned, link.pinned);
        link.stoppedAt = Objects.equals(edit.disabled, true) && !link.disabled ? now : link.stoppedAt;
        link.disabled = requireNonNullElse(edit.disabled, link.disabled);
        link.set(
                new LinkOptions(
                        edit.startsAt.applyTo(link.startsAt),
                        edit.expiresAt.applyTo(link.expiresAt),
                        edit.maxVisits.applyTo(link.maxVisits),
                        passwordHash.applyTo(link.passwordHash),
                        requireNonNullElse(edit.forwardQuery, link.forwardQuery)),
                now);
    }
}
