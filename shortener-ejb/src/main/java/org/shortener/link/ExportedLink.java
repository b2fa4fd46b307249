package org.shortener.link;

import org.jspecify.annotations.Nullable;

/**
 * A link with all that an export needs beyond its view.
 *
 * @param passwordHash null if it has no password, or the caller may not change it
 */
public record ExportedLink(
        LinkView link, boolean onDefaultDomain, @Nullable String passwordHash) {}
