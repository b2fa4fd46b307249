package org.shortener.link.query;

import org.shortener.link.option.LinkOptions;

/**
 * A link with all that an export needs beyond its view.
 *
 * @param options with the password's hash, if the caller may have it
 */
public record ExportedLink(LinkView link, boolean onDefaultDomain, LinkOptions options) {}
